"""Figures from games to the target. Practice and Today's deal never count here."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from django.db.models import Count, QuerySet, Sum

from engine.seats import Seat
from engine.showdown import Outcome
from games.filters import GameFilter
from games.models import Game, Hand, Player


class GameResult(NamedTuple):
    finished_at: datetime
    won: bool
    shutout: bool


class Ending(NamedTuple):
    """All the hands that ended one way."""

    hands: int = 0
    points: int = 0
    knocker_counts: int = 0


@dataclass(frozen=True)
class Figures:
    games: list[GameResult]
    """Oldest first."""
    endings: dict[tuple[str, int | None], Ending]
    """By outcome and winner."""
    dealt_counts: tuple[Counter[int], Counter[int]]
    """By seat: how often each count was dealt."""
    best_hand: Hand | None

    def ending(self, outcome: Outcome, winner: Seat | None) -> Ending:
        return self.endings.get((outcome, winner), Ending())

    @property
    def games_won(self) -> int:
        return sum(game.won for game in self.games)

    @property
    def hands(self) -> int:
        return sum(ending.hands for ending in self.endings.values())

    def won_by(self, seat: Seat) -> Ending:
        endings = [self.ending(outcome, seat) for outcome in Outcome]
        return Ending(*map(sum, zip(*endings, strict=True)))

    @property
    def your_knocks(self) -> Ending:
        """Short of gin, whether they won or were undercut."""
        won, lost = (
            self.ending(Outcome.KNOCK, Seat.YOU),
            self.ending(Outcome.UNDERCUT, Seat.LORETTA),
        )
        return Ending(*map(sum, zip(won, lost, strict=True)))

    @property
    def streaks(self) -> tuple[int, int]:
        """Games won in a row: now, and at best."""
        runs = [len(list(run)) * won for won, run in groupby(game.won for game in self.games)]
        return (runs[-1], max(runs)) if runs else (0, 0)


def figures(player: Player, form: GameFilter) -> Figures:
    hands = counted_hands(player, form)
    return Figures(
        games=_games(player, form),
        endings=_endings(hands),
        dealt_counts=(_tally(hands, "your_dealt_count"), _tally(hands, "her_dealt_count")),
        best_hand=hands.filter(winner=Seat.YOU).order_by("-points", "pk").first(),
    )


def counted_hands(player: Player, form: GameFilter) -> QuerySet[Hand]:
    """Finished hands only: the count that she was dealt in a live one is a secret."""
    hands = Hand.objects.filter(game__player=player, game__kind=Game.Kind.GAME).exclude(outcome="")
    return hands.filter(form.games("game__"), form.within_period("game__started_at"))


def _games(player: Player, form: GameFilter) -> list[GameResult]:
    games = player.games.filter(form.games(), form.within_period("started_at"), kind=Game.Kind.GAME)
    rows = games.order_by("finished_at").values_list("finished_at", "winner", "her_boxes")
    return [
        GameResult(at, winner == Seat.YOU, winner == Seat.YOU and her_boxes == 0)
        for at, winner, her_boxes in rows
        if at
    ]


def _endings(hands: QuerySet[Hand]) -> dict[tuple[str, int | None], Ending]:
    rows = hands.values_list("outcome", "winner").annotate(
        Count("pk"), Sum("points"), counts=Sum("knocker_count", default=0)
    )
    return {(outcome, winner): Ending(*sums) for outcome, winner, *sums in rows}


def _tally(hands: QuerySet[Hand], column: str) -> Counter[int]:
    return Counter(dict(hands.values_list(column).annotate(Count("pk"))))
