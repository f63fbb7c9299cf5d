"""Figures from games to the target. Practice and Today's deal never count here."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum
from itertools import groupby
from typing import Any, NamedTuple

from django.db.models import Count, F, Q, QuerySet, Sum
from django.db.models.functions import Abs

from engine.showdown import Outcome
from games.models import Chair, Hand, Player
from games.models.game import NO_RESULT
from games.study.filters import GameFilter
from games.table.game_kind import CountsFor, kinds_that_count_for


class Side(IntEnum):
    """Whose a figure is, whichever seats the player has had."""

    OWN = 0
    OTHER = 1


class GameResult(NamedTuple):
    finished_at: datetime
    won: bool
    shutout: bool
    """The player reached the target, and the other seat had won no hand."""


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
    """By outcome and the winner's side."""
    dealt_counts: tuple[Counter[int], Counter[int]]
    """By side: how often each count was dealt."""
    best_hand: Hand | None

    def ending(self, outcome: Outcome, winner: Side | None) -> Ending:
        return self.endings.get((outcome, winner), Ending())

    @property
    def games_won(self) -> int:
        return sum(game.won for game in self.games)

    @property
    def hands(self) -> int:
        return sum(ending.hands for ending in self.endings.values())

    def won_by(self, side: Side) -> Ending:
        endings = [self.ending(outcome, side) for outcome in Outcome]
        return Ending(*map(sum, zip(*endings, strict=True)))

    @property
    def your_knocks(self) -> Ending:
        """The player's knocks short of gin, whether they won or were undercut."""
        won, lost = (
            self.ending(Outcome.KNOCK, Side.OWN),
            self.ending(Outcome.UNDERCUT, Side.OTHER),
        )
        return Ending(*map(sum, zip(won, lost, strict=True)))

    @property
    def streaks(self) -> tuple[int, int]:
        """Games won in a row: now, and at best."""
        runs = [len(list(run)) * won for won, run in groupby(game.won for game in self.games)]
        return (runs[-1], max(runs)) if runs else (0, 0)


def figures_of(player: Player, form: GameFilter, record: CountsFor) -> Figures:
    """Gives a player's figures against Loretta, or against people."""
    counted = Q(game__kind__in=kinds_that_count_for(record)) & ~Q(game__stopped__in=NO_RESULT)
    counted &= form.matches("game")
    played = Hand.objects.filter(game__chairs__player=player).annotate(seat=F("game__chairs__seat"))
    # A live hand's counts are secret.
    hands = played.filter(counted).exclude(outcome="")
    return Figures(
        games=_games(player.chairs.filter(counted)),
        endings=_endings(hands),
        dealt_counts=_dealt_counts(hands),
        best_hand=hands.filter(winner=F("seat")).order_by("-points", "pk").first(),
    )


def _games(chairs: QuerySet[Chair]) -> list[GameResult]:
    chairs = chairs.order_by("game__finished_at")
    names = (
        "finished_at",
        "winner",
        "resigned",
        "stopped",
        "length",
        "first_boxes",
        "second_boxes",
    )
    rows = chairs.values_list("seat", *(f"game__{name}" for name in names))
    return [
        GameResult(
            at,
            winner == seat,
            winner == seat and not (resigned or stopped or length or boxes[1 - seat]),
        )
        for seat, at, winner, resigned, stopped, length, *boxes in rows
        if at
    ]


def _endings(hands: QuerySet[Any]) -> dict[tuple[str, int | None], Ending]:
    # Seats are 0 and 1, so this is OWN where the winner sat in the player's seat.
    rows = hands.values_list("outcome", Abs(F("winner") - F("seat"))).annotate(
        Count("pk"), Sum("points"), counts=Sum("knocker_count", default=0)
    )
    return {(outcome, winner): Ending(*sums) for outcome, winner, *sums in rows}


def _dealt_counts(hands: QuerySet[Any]) -> tuple[Counter[int], Counter[int]]:
    tallies: tuple[Counter[int], Counter[int]] = Counter(), Counter()
    rows = hands.values_list("seat", "first_dealt_count", "second_dealt_count").annotate(
        Count("pk")
    )
    for seat, *counts, times in rows:
        tallies[Side.OWN][counts[seat]] += times
        tallies[Side.OTHER][counts[1 - seat]] += times
    return tallies
