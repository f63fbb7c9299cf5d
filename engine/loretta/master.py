"""Master: the evaluator unchained. She plays for the game, and knocks when that is worth more."""

from typing import Any

from engine.loretta.conduct import decline, gin, may_take
from engine.loretta.evaluator import Judgement, worth_of_the_game
from engine.loretta.guards import offers_nothing
from engine.moves import TAKE, Kind, Move
from engine.table import Phase
from engine.view import SeatView

# A draw that looks closer than this, in points, is searched.
CLOSE = 1.5
# A knock this near to the worth of the whole game is made. Nothing can be worth more than the
# game, but with a strong hand the evaluator may say that playing on is.
ALL_BUT_WON = 5.0


def choose(view: SeatView, weights: Any = None, *, guarded: bool = False) -> Move:
    if view.table.phase is Phase.DISCARD:
        return _discard(view, weights)
    is_open = may_take(view) and not (guarded and offers_nothing(view))
    return TAKE if is_open and _takes(view, weights) else decline(view)


def _takes(view: SeatView, weights: Any) -> bool:
    judgement = Judgement(view, weights, for_the_game=True)
    take, leave = judgement.take(), judgement.glance()
    if view.table.phase is Phase.DRAW and abs(take - leave) < CLOSE:
        leave = judgement.every_draw()
    return take > leave


def _discard(view: SeatView, weights: Any) -> Move:
    values = Judgement(view, weights, for_the_game=True).discards()
    knocks = [move for move in values if move.kind is Kind.KNOCK]
    winning = [move for move in knocks if values[move] > worth_of_the_game(view) - ALL_BUT_WON]
    return gin(view, knocks) or max(winning or values, key=values.__getitem__)
