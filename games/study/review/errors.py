"""Inaccuracies, mistakes and blunders in brief, for lists that link to them."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple
from uuid import UUID

from django.urls import reverse

from engine.coach.review import HandReview
from engine.hand import HandState
from engine.narration import name_choice
from engine.seats import Seat
from games.models import Review


class Error(NamedTuple):
    game_id: UUID
    number: int
    step: int
    fault: str
    grade: str
    loss: float
    move: str

    @property
    def address(self) -> str:
        """Its place in its hand's review."""
        return reverse("review", args=[self.game_id, self.number], query={"step": self.step})


def as_column(report: HandReview, state: HandState, seat: Seat) -> list[list[Any]]:
    """What `Review.errors` holds: each Error without the hand that it belongs to."""
    views = [position.view(seat) for position in state.positions()]
    return [
        [one.step, one.fault, one.grade, one.loss, name_choice(one.move, views[one.step])]
        for one in report.decisions
        if one.grade.is_error
    ]


def from_column(game_id: UUID, number: int, column: Iterable[Sequence[Any]]) -> list[Error]:
    return [Error(game_id, number, *row) for row in column]


def errors_in(reviews: Iterable[Review]) -> list[Error]:
    return [
        error
        for review in reviews
        for error in from_column(review.hand.game_id, review.hand.number, review.errors)
    ]


def costliest(errors: Iterable[Error]) -> list[Error]:
    return sorted(errors, key=lambda error: -error.loss)
