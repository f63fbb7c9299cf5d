"""Finds the decisions in a played hand that may make a puzzle, by the evaluator alone."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.hand import HandState
from engine.loretta.evaluator import Judgement
from engine.loretta.outs import count_after_taking
from engine.moves import TAKE, Move
from engine.puzzles.proof import MIN_LOSS, REFEREE
from engine.puzzles.tempted import TEMPTED
from engine.seats import Seat
from engine.table import Phase
from engine.view import SeatView

# A lure that seems to lose less would seldom be confirmed, and only by very many playouts.
PROMISING_LOSS = 4.5
# With more moves than this near the best, playouts would take long to sort them, and often fail.
MAX_CONTENDERS = 2


class Candidate(NamedTuple):
    position: HandState
    """Turned so that the decision is yours."""
    values: dict[Move, float]
    lure: Move

    @property
    def view(self) -> SeatView:
        return self.position.view(Seat.FIRST)

    @property
    def favourite(self) -> Move:
        return max(self.values, key=self.values.__getitem__)

    def seems_to_lose(self, move: Move) -> float:
        return self.values[self.favourite] - self.values[move]


def candidates(hand: HandState) -> Iterator[Candidate]:
    """Finds the decisions, of either seat, that may make a puzzle."""
    for position, made in zip(hand.positions(), hand.moves, strict=False):
        seat = position.table.turn
        view = position.view(seat)
        others = [move for choose in TEMPTED.values() if (move := choose(view)) != made]
        if not others or _has_gin(view):
            continue
        values = _values(view)
        top = max(values.values())
        lures = [move for move in others if top - values[move] >= PROMISING_LOSS]
        if lures and sum(top - value < MIN_LOSS for value in values.values()) <= MAX_CONTENDERS:
            turned = HandState.replay(hand.deal.with_first(seat), view.table.rules, position.moves)
            yield Candidate(turned, values, lures[0])


def _has_gin(view: SeatView) -> bool:
    """Whether gin is on offer. That is no puzzle, since the table's count shows it."""
    if view.table.phase is Phase.DISCARD:
        return 0 in view.discard_counts().values()
    return count_after_taking(view.cards, view.table.pile[-1]) == 0


def _values(view: SeatView) -> dict[Move, float]:
    """Values each move. A blind draw is only glanced at, since trying every card is slow."""
    judgement = Judgement(view, REFEREE.evaluator())
    if view.table.phase is Phase.DISCARD:
        return judgement.discards(every=True)
    draws = view.table.draws
    return {move: judgement.take() if move == TAKE else judgement.glance() for move in draws}
