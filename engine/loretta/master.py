"""Master: the evaluator unchained. She plays for the game, and knocks when that is worth more."""

from engine.loretta.conduct import decline, gin, may_take
from engine.loretta.evaluator import Judgement
from engine.moves import TAKE, Kind, Move
from engine.table import Phase
from engine.view import SeatView

# A draw that looks closer than this, in points, is searched.
CLOSE = 2.5


def choose(view: SeatView) -> Move:
    if view.table.phase is Phase.DISCARD:
        return _discard(view)
    return TAKE if may_take(view) and _takes(view) else decline(view)


def _takes(view: SeatView) -> bool:
    judgement = Judgement(view, for_the_game=True)
    take, leave = judgement.take(), judgement.glance()
    if view.table.phase is Phase.DRAW and abs(take - leave) < CLOSE:
        leave = judgement.every_draw()
    return take > leave


def _discard(view: SeatView) -> Move:
    values = Judgement(view, for_the_game=True).discards()
    best = max(values, key=values.__getitem__)
    return (gin(view, view.discard_counts()) or best) if best.kind is Kind.KNOCK else best
