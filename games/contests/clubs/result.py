"""How an event stands. Until it closes that is totals alone, since a hand's score is a hint."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from statistics import fmean

from django.db.models import QuerySet
from django.utils.html import format_html

from games.contests.clubs import queries
from games.contests.queries import entrants, hands_in_time, ranked_margins, standings_at
from games.models import Attempt, Board, Event, Standing
from games.models.players import shown_name
from games.support.report_links import report_address
from games.support.standings import DELETED, StandingsCell, StandingsRow, StandingsTable, cells
from games.support.tiles import signed

UNFINISHED = StandingsCell("Unfinished", style="small")


@dataclass(frozen=True)
class EventResult:
    event: Event

    @cached_property
    def board(self) -> Board:
        return Board.objects.filter(contest=self.event.pk).first() or Board()

    @cached_property
    def unfinished(self) -> int:
        return self._unfinished().count()

    @property
    def size(self) -> int:
        return self.board.size + (self.unfinished if self.event.closed_at else 0)

    @property
    def par(self) -> int | None:
        return None if self.event.par is None else sum(self.event.par)

    def table(self, first: int, last: int, own_id: int) -> StandingsTable:
        """The rows at these positions. After the close they have each hand, and the unfinished."""
        ranked = [
            self._row(one) if one else DELETED for one in standings_at(self.board, first, last)
        ]
        if not self.event.closed_at:
            return StandingsTable(("Member", "Score"), ranked, own_id)
        start, stop = (max(position - self.board.size, 0) for position in (first - 1, last))
        unfinished = [
            _member_row(name, [UNFINISHED, *self._hands(player, margins)], None, player)
            for player, name, margins in self.cut_short(start, stop)
        ]
        hands = [
            format_html('<span class="unseen">Hand</span> {}', index + 1)
            for index in range(self.event.length)
        ]
        rows = [*ranked, *unfinished, *self._yardsticks()]
        return StandingsTable(("Member", "Score", *hands), rows, own_id, is_wide=True)

    def _row(self, standing: Standing) -> StandingsRow:
        player_id, score = standing.player_id, signed(standing.score)
        figures = cells(score)
        if self.event.closed_at:
            hands = self._hands(player_id, self.margins.get(player_id, []))
            figures = [StandingsCell(score, style="total"), *hands]
        return _member_row(str(standing.player), figures, standing.rank, player_id)

    def _hands(self, player_id: int, margins: list[int]) -> Iterator[StandingsCell]:
        numbers = range(1, self.event.length + 1)
        for number, margin, par in zip_longest(numbers, margins, self.event.par or ()):
            if margin is None:
                yield StandingsCell("")
            else:
                style = "above-par" if par is not None and margin > par else ""
                yield StandingsCell(signed(margin), f"{player_id}/{number}/", style)

    def _yardsticks(self) -> Iterator[StandingsRow]:
        if par := self.event.par:
            hands = [StandingsCell(signed(one), f"par/{n}/") for n, one in enumerate(par, start=1)]
            figures = [StandingsCell(signed(sum(par))), *hands]
            yield StandingsRow("Par", figures, note="Master", style="par")
        if len(self.margins) > 1:
            means = [fmean(hand) for hand in zip(*self.margins.values(), strict=True)]
            yield StandingsRow("Average", cells(*map(signed, [sum(means), *means])))

    @cached_property
    def margins(self) -> dict[int, list[int]]:
        """Each ranked player's, hand by hand, once the event has closed."""
        return ranked_margins(self.event) if self.event.closed_at else {}

    def _unfinished(self) -> QuerySet[Attempt]:
        return entrants(self.event).filter(score=None).order_by("pk")

    def cut_short(self, start: int, stop: int) -> list[tuple[int, str, list[int]]]:
        """The id, name and margins of each player who had not finished at the close."""
        columns = self._unfinished().values_list("game", "player", *queries.NAME)
        attempts = list(columns[start:stop])
        hands = hands_in_time(self.event).filter(game__in=[game for game, *_ in attempts])
        margins = defaultdict(list)
        for hand in hands.order_by("number").only("game", "winner", "points"):
            margins[hand.game_id].append(hand.solo_margin)
        return [(player, shown_name(*name), margins[game]) for game, player, *name in attempts]


def _member_row(name: str, figures: list[StandingsCell], rank: int | None, pk: int) -> StandingsRow:
    return StandingsRow(name, figures, rank, pk, report_address("player", pk))
