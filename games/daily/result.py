"""How one player's five hands compare with par and with the field."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from django.utils import dateformat

from games.charts import Chart, Series
from games.daily import days, queries
from games.daily.standings import Placing, placing
from games.models import Board, Day, Game, Hand
from games.templatetags.figures import signed

BAND = 25
FARTHEST_BAND = 8


class HandResult(NamedTuple):
    hand: Hand
    par: int
    field: float | None


@dataclass(frozen=True)
class Result:
    day: Day
    game: Game
    board: Board
    is_ranked: bool

    @property
    def par(self) -> int:
        return sum(days.par_of(self.day))

    @property
    def against_par(self) -> int:
        return self.game.margin - self.par

    @property
    def field_mean(self) -> float:
        return float(sum(self.board.hand_means))

    def placing(self) -> Placing:
        is_on_it = self.is_ranked and queries.own_row(self.board, self.game.player) is not None
        return placing(self.board, self.game.margin, is_on_it=is_on_it)

    def hands(self) -> list[HandResult]:
        means = self.board.hand_means if self.board.size else [None] * len(days.DEALERS)
        columns = zip(self.game.hands.order_by("number"), days.par_of(self.day), means, strict=True)
        return [HandResult(*row) for row in columns]

    def histogram(self) -> Chart | None:
        if not self.board.size:
            return None
        players: Counter[int] = Counter()
        for score, count in self.board.scores:
            players[_band(score)] += count
        yours = _band(self.game.margin)
        bands = range(min(yours, *players) - 1, max(yours, *players) + 2)
        return Chart(
            "The field’s scores",
            f"Score, to the nearest {BAND}",
            [signed(band * BAND) for band in bands],
            bars=[Series("Players (the gold rule is you)", [players[band] for band in bands])],
            cursor=bands.index(yours),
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


def _band(score: int) -> int:
    return max(-FARTHEST_BAND, min(round(score / BAND), FARTHEST_BAND))
