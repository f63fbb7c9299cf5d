"""What a puzzle is about."""

from enum import StrEnum

from engine.coach.review.faults import Fault, fault_of
from engine.moves import Move
from engine.view import SeatView

LAST_CARDS = 8
"""With this many cards in the stock, each player has at most three draws left."""


class Theme(StrEnum):
    TAKE = "take"
    THROW = "throw"
    SAFETY = "safety"
    KNOCK = "knock"
    ENDGAME = "endgame"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Theme.TAKE: "What to take",
    Theme.THROW: "What to throw",
    Theme.SAFETY: "Safe discards",
    Theme.KNOCK: "Knock or wait",
    Theme.ENDGAME: "The last cards",
}
_BY_FAULT = {
    Fault.DRAW: Theme.TAKE,
    Fault.DISCARD: Theme.THROW,
    Fault.FEEDING: Theme.SAFETY,
    Fault.EARLY_KNOCK: Theme.KNOCK,
    Fault.LATE_KNOCK: Theme.KNOCK,
}


def theme_of(view: SeatView, answer: Move, lure: Move) -> Theme:
    if view.table.stock_size <= LAST_CARDS:
        return Theme.ENDGAME
    return _BY_FAULT[fault_of(view, lure, answer)]
