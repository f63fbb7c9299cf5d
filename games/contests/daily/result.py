"""How one player's five hands compare with par and with the field."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from django.utils import dateformat

from games.contests.daily import queries
from games.contests.par.marks import ABOVE, ParMark, marks
from games.contests.queries import field_with, ranked_margins, standings_at
from games.contests.ranking import Placing, placing
from games.models import Board, Day, Game, Hand, Standing
from games.models.chairs import FORMER_PLAYER
from games.support.charts import Chart, Series
from games.support.tiles import signed
from games.table.game_kind import kind_of

BAND = 25
"""The narrowest bar of the field's chart, in points."""
FARTHEST_BAND = 8
"""Bars are widened until every score is within this many of 0."""
CROWD = 10
"""A smaller field is listed by name, since a chart of it would have no shape."""


class HandResult(NamedTuple):
    hand: Hand
    par: int
    field: float | None


class LadderLine(NamedTuple):
    """A line of the ladder: you, another player, a deleted account, or a level from your seat."""

    kind: str
    name: str
    score: int


class EarlierDays(NamedTuple):
    """A player's earlier scores against par, since some days' cards are better than others'."""

    days: int
    mean: float
    is_bettered: bool


@dataclass(frozen=True)
class DayResult:
    """A finished game beside its day's par, which must have been played, and its field."""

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
        return self.game.solo.margin - self.par

    @cached_property
    def field_means(self) -> list[float]:
        """The field's average in each hand. Where it is listed, that is of the scores shown."""
        if not self._deleted_scores:
            return list(self.field.hand_means) if self.has_rivals else []
        rows = ranked_margins(self.day).values()
        means = [fmean(hand) for hand in zip(*rows, strict=True)]
        return means if len(rows) > self.is_ranked else []

    @property
    def field_mean(self) -> float:
        return sum(self.field_means)

    def placing(self) -> Placing:
        return placing(self.field, self.game.solo.margin, is_on_it=self.is_ranked)

    @property
    def has_rivals(self) -> bool:
        return self.placing().size > 1

    @property
    def is_crowded(self) -> bool:
        return self.field.size >= CROWD

    @cached_property
    def _hands(self) -> list[Hand]:
        return list(self.game.hands.order_by("number"))

    def hands(self) -> list[HandResult]:
        means: Sequence[float | None] = self.field_means or [None] * len(self.day.par)
        return [HandResult(*row) for row in zip(self._hands, self.day.par, means, strict=True)]

    def marks(self) -> list[ParMark]:
        return marks(self._hands, self.day.par)

    def hands_above_par(self) -> int:
        return self.marks().count(ABOVE)

    def ladder(self) -> list[LadderLine]:
        levels = {**(self.day.level_scores or {}), "master": self.par}
        lines = [
            LadderLine("own", "You", self.game.solo.margin),
            *(
                LadderLine("player", str(row.player) * row.player.is_public, row.score)
                for row in self._rivals()
            ),
            *(LadderLine("former", FORMER_PLAYER, score) for score in self._deleted_scores),
            *(LadderLine("level", level.title(), score) for level, score in levels.items()),
        ]
        return sorted(lines, key=lambda line: -line.score)

    @cached_property
    def _listed(self) -> list[Standing]:
        return [] if self.is_crowded else [*filter(None, standings_at(self.board, 1, CROWD))]

    def _rivals(self) -> list[Standing]:
        own = self.game.solo.player_id if self.is_ranked else None
        return [row for row in self._listed if row.player_id != own]

    @cached_property
    def _deleted_scores(self) -> list[int]:
        """Those that a listed field has lost since the close. They order the ladder, unshown."""
        counted = Counter({} if self.is_crowded else dict(self.board.scores))
        return list((counted - Counter(row.score for row in self._listed)).elements())

    def earlier_days(self) -> EarlierDays | None:
        if kind_of(self.game).is_practice:
            return None
        scores = queries.scores_against_par(self.game.solo.player_id, before=self.day.date)
        if not scores:
            return None
        return EarlierDays(len(scores), fmean(scores), self.against_par > max(scores))

    def histogram(self) -> Chart | None:
        if not self.field.size:
            return None
        width = _band_width([self.game.solo.margin, *(score for score, _ in self.field.scores)])
        players: Counter[int] = Counter()
        for score, count in self.field.scores:
            players[_band(score, width)] += count
        yours = _band(self.game.solo.margin, width)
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
        """Totals and marks only: who won a hand, or how, would tell a friend what is coming."""
        lines = [
            f"Gin Rummy, Today's deal, {dateformat.format(self.day.date, 'j M Y')}",
            "".join(mark.emoji for mark in self.marks()) + " against par",
            f"I scored {signed(self.game.solo.margin)}. Par is {signed(self.par)}.",
        ]
        if self.is_ranked and self.has_rivals:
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
