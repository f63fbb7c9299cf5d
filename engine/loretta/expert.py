"""Expert: the evaluator's draws and discards, and the printed rule for knocking."""

from typing import Any

from engine.loretta.conduct import decline, first_by_the_rule, gin, may_take
from engine.loretta.evaluator import Judgement
from engine.loretta.guards import offers_nothing, without_high_knocks
from engine.moves import TAKE, Kind, Move
from engine.table import Phase
from engine.view import SeatView


def choose(view: SeatView, weights: Any = None, *, guarded: bool = False) -> Move:
    if view.table.phase is Phase.DISCARD:
        return _discard(view, weights, guarded)
    if may_take(view) and not (guarded and offers_nothing(view)):
        judgement = Judgement(view, weights, expert=True)
        if judgement.take() > judgement.glance():
            return TAKE
    return decline(view)


def _discard(view: SeatView, weights: Any, guarded: bool) -> Move:
    values = Judgement(view, weights, expert=True).discards()
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    knocks = [move for move in ranked if move.kind is Kind.KNOCK]
    if not knocks:
        return ranked[0]
    allowed = without_high_knocks(view, ranked) if guarded else ranked
    return gin(view, knocks) or first_by_the_rule(view, view.unseen, allowed)
