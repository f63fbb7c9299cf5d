"""How one player's five hands compare with par and with the field."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils import dateformat

from games.charts import Chart, Series
from games.contests.queries import field_with
from games.contests.ranking import Placing, placing
from games.models import Board, Day, Game, Hand
from games.tiles import signed

BAND = 25
"""The narrowest bar of the field's chart, in points."""
FARTHEST_BAND = 8
"""Bars are widened until every score is within this many of 0."""


class HandResult(NamedTuple):
    hand: Hand
    par: int
    field: float | None


@dataclass(frozen=True)
class Result:
    """Its day's par must have been played: see `days.par_of`."""

    day: Day
    game: Game
    board: Board
    is_ranked: bool

    @cached_property
    def field(self) -> Board:
        return field_with(self.game.attempt) if self.is_ranked else self.board

    @property
    def par(self) -> int:
        return sum(self.day.par)

    @property
    def against_par(self) -> int:
        return self.game.margin - self.par

    @property
    def field_mean(self) -> float:
        return float(sum(self.field.hand_means))

    def placing(self) -> Placing:
        return placing(self.field, self.game.margin, is_on_it=self.is_ranked)

    def hands(self) -> list[HandResult]:
        means = self.field.hand_means if self.field.size else [None] * len(self.day.par)
        columns = zip(self.game.hands.order_by("number"), self.day.par, means, strict=True)
        return [HandResult(*row) for row in columns]

    def histogram(self) -> Chart | None:
        if not self.field.size:
            return None
        width = _band_width([self.game.margin, *(score for score, _ in self.field.scores)])
        players: Counter[int] = Counter()
        for score, count in self.field.scores:
            players[_band(score, width)] += count
        yours = _band(self.game.margin, width)
        bands = range(min(yours, *players) - 1, max(yours, *players) + 2)
        legend = f"Players, to the nearest {width} points (the gold rule is you)"
        return Chart(
            "The field’s scores",
            "Score",
            [signed(band * width) for band in bands],
            bars=[Series(legend, [players[band] for band in bands])],
            cursor=bands.index(yours),
            origin=bands.index(0) if 0 in bands else 0,
        )

    def share_text(self, streak: int, link: str) -> str:
        """Totals only: how any one hand went would tell a friend what is coming."""
        lines = [
            f"Gin Rummy, Today's deal, {dateformat.format(self.day.date, 'j M Y')}",
            f"I scored {signed(self.game.margin)}. Par is {signed(self.par)}.",
        ]
        if self.is_ranked:
            lines.append("Rank {:,} of {:,}.".format(*self.placing()))
        if streak > 1:
            lines.append(f"{streak} days in a row.")
        return "\n".join([*lines, link])


def _band_width(scores: list[int]) -> int:
    width = BAND
    while max(map(abs, scores)) > FARTHEST_BAND * width:
        width *= 2
    return width


def _band(score: int, width: int) -> int:
    return (score + width // 2) // width
