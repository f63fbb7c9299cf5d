"""Expert: the evaluator's draws and discards, and the printed rule for knocking."""

from engine.loretta.conduct import decline, first_by_the_rule, gin, may_take
from engine.loretta.evaluator import Judgement
from engine.moves import TAKE, Kind, Move
from engine.table import Phase
from engine.view import SeatView


def choose(view: SeatView) -> Move:
    if view.table.phase is Phase.DISCARD:
        return _discard(view)
    if may_take(view):
        judgement = Judgement(view, expert=True)
        if judgement.take() > judgement.glance():
            return TAKE
    return decline(view)


def _discard(view: SeatView) -> Move:
    values = Judgement(view, expert=True).discards()
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    knocks = [move for move in ranked if move.kind is Kind.KNOCK]
    if not knocks:
        return ranked[0]
    return gin(view, knocks) or first_by_the_rule(view, view.unseen, ranked)
