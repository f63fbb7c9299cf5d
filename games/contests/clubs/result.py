"""How an event stands. Until it closes that is totals alone, since a hand's score is a hint."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from django.db.models import QuerySet

from games.contests.clubs import queries
from games.contests.queries import entrants, hands_in_time, ranked_margins
from games.models import Attempt, Board, Event
from games.models.players import shown_name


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

    @cached_property
    def hand_means(self) -> list[float]:
        """The averages of the ranked rows that are shown, if there are two or more."""
        rows = self._margins.values()
        return [fmean(hand) for hand in zip(*rows, strict=True)] if len(rows) > 1 else []

    @property
    def mean(self) -> float:
        return sum(self.hand_means)

    def entries(self, first: int, last: int) -> list[Entry | None]:
        """By position, counted from 1: the ranked and then, once it has closed, the unfinished.

        None stands for an account that has been deleted since.
        """
        ranked = [one and self._entry(one) for one in queries.places(self.board, first, last)]
        if not self.event.closed_at:
            return ranked
        start, stop = (max(position - self.board.size, 0) for position in (first - 1, last))
        return [*ranked, *self._cut_short(start, stop)]

    @cached_property
    def _margins(self) -> dict[int, list[int]]:
        return ranked_margins(self.event) if self.event.closed_at else {}

    def _entry(self, place: queries.Place) -> Entry:
        margins = self._margins.get(place.player_id, [])
        return Entry(place.rank, place.player_id, place.name, place.score, margins)

    def _unfinished(self) -> QuerySet[Attempt]:
        return entrants(self.event).filter(score=None).order_by("pk")

    def _cut_short(self, start: int, stop: int) -> list[Entry]:
        columns = self._unfinished().values_list("game", "player", *queries.NAME)
        attempts = list(columns[start:stop])
        hands = hands_in_time(self.event).filter(game__in=[game for game, *_ in attempts])
        margins = defaultdict(list)
        for hand in hands.order_by("number").only("game", "winner", "points"):
            margins[hand.game_id].append(hand.solo_margin)
        return [
            Entry(None, player, shown_name(*name), None, margins[game])
            for game, player, *name in attempts
        ]
