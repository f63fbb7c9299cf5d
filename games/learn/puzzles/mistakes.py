"""A player's own reviewed errors, as puzzles."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from engine.coach.review import Grade
from games.contests.daily import dates
from games.models import Hand, Player, Review
from games.study.review.errors import from_column
from games.study.review.queries import reviews_for
from games.table.dealing import AGAINST_LORETTA

LATEST_REVIEWS = 200


class Spot(NamedTuple):
    """Where an error was made."""

    game_id: UUID
    number: int
    step: int

    @property
    def address(self) -> str:
        return reverse("my-mistake", args=self)


@dataclass(frozen=True)
class Backlog:
    waiting: list[Spot]
    """Those that have come back, and then those never tried."""
    coming: list[date]
    """The days on which others come back, the soonest first."""
    put_right: int


def backlog(player: Player | None) -> Backlog:
    if player is None:
        return Backlog([], [], 0)
    columns = "hand__game", "hand__number", "step", "due_on"
    rows = player.retries.order_by("due_on", "pk").values_list(*columns)
    due_on = {Spot(game_id, number, step): day for game_id, number, step, day in rows}
    today = dates.today()
    due = [spot for spot, day in due_on.items() if day and day <= today]
    fresh = [spot for spot in _errors(_open_reviews(player)) if spot not in due_on]
    coming = [day for day in due_on.values() if day and day > today]
    return Backlog(due + fresh, coming, list(due_on.values()).count(None))


def is_own_error(player: Player, hand: Hand, step: int) -> bool:
    return Spot(hand.game_id, hand.number, step) in _errors(_open_reviews(player).filter(hand=hand))


def has_hands_to_review(player: Player | None) -> bool:
    played = Hand.objects.filter(game__player=player, game__kind=AGAINST_LORETTA).exclude(
        outcome=""
    )
    return player is not None and played.filter(review=None).exists()


def _open_reviews(player: Player) -> QuerySet[Review]:
    return reviews_for(player).exclude(hand__game__secret_until__gt=timezone.now())


def _errors(reviews: QuerySet[Review]) -> list[Spot]:
    """Lists errors, the latest hand's first, but inaccuracies after all graver ones."""
    columns = "hand__game", "hand__number", "hand__game__first_step", "errors"
    latest = reviews.order_by("-hand__finished_at").values_list(*columns)[:LATEST_REVIEWS]
    errors = [
        error
        for game_id, number, first_step, column in latest
        for error in from_column(game_id, number, column)
        # A second try repeats the moves before it, errors and all.
        if error.step >= first_step
    ]
    errors.sort(key=lambda error: error.grade == Grade.INACCURACY)
    return [Spot(error.game_id, error.number, error.step) for error in errors]
