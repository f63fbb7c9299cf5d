"""How an event stands. Until it closes that is totals alone, since a hand's score is a hint."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet

from games.clubs import queries
from games.contests.queries import entrants, hands_in_time
from games.models import Attempt, Board, Event


class Entry(NamedTuple):
    rank: int | None
    """None, as is the score, for an attempt that was not finished in time."""
    player_id: int
    name: str
    score: int | None
    margins: list[int]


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

    @property
    def mean(self) -> float:
        return float(sum(self.board.hand_means))

    def entries(self, first: int, last: int) -> list[Entry]:
        """By position, counted from 1: the ranked and then, once it has closed, the unfinished."""
        places = queries.places(self.board, first, last)
        if not self.event.closed_at:
            return [Entry(one.rank, one.player_id, one.name, one.score, []) for one in places]
        attempts = entrants(self.event).filter(player__in=[one.player_id for one in places])
        margins = dict(attempts.values_list("player", "margins"))
        ranked = [
            Entry(one.rank, one.player_id, one.name, one.score, margins.get(one.player_id, []))
            for one in places
        ]
        start, stop = (max(position - self.board.size, 0) for position in (first - 1, last))
        return ranked + self._cut_short(start, stop)

    def _unfinished(self) -> QuerySet[Attempt]:
        return entrants(self.event).filter(score=None).order_by("pk")

    def _cut_short(self, start: int, stop: int) -> list[Entry]:
        columns = self._unfinished().values_list("game", "player", "player__user__username")
        attempts = list(columns[start:stop])
        hands = hands_in_time(self.event).filter(game__in=[game for game, _, _ in attempts])
        margins = defaultdict(list)
        for hand in hands.order_by("number").only("game", "winner", "points"):
            margins[hand.game_id].append(hand.margin)
        return [Entry(None, player, name, None, margins[game]) for game, player, name in attempts]
