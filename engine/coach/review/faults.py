"""The kinds of error."""

from enum import StrEnum

from engine.cards import Card, Cards
from engine.coach.danger import pickups_fed
from engine.melds import best_arrangements
from engine.moves import Kind, Move
from engine.table import Phase
from engine.view import SeatView


class Fault(StrEnum):
    DRAW = "draws"
    FEEDING = "feeding"
    DISCARD = "discards"
    EARLY_KNOCK = "early-knocks"
    LATE_KNOCK = "late-knocks"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Fault.DRAW: "The wrong draw",
    Fault.FEEDING: "Feeding your opponent",
    Fault.DISCARD: "Keeping the wrong cards",
    Fault.EARLY_KNOCK: "Knocking too early",
    Fault.LATE_KNOCK: "Knocking too late",
}


def fault_of(view: SeatView, move: Move, best: Move) -> Fault:
    if view.table.phase is not Phase.DISCARD:
        return Fault.DRAW
    if move.kind is Kind.KNOCK:
        return Fault.EARLY_KNOCK if best.kind is Kind.DISCARD else Fault.DISCARD
    if best.kind is not Kind.DISCARD:
        return Fault.LATE_KNOCK
    assert move.card
    assert best.card
    feeds = pickups_fed(view, move.card) and not pickups_fed(view, best.card)
    return Fault.FEEDING if feeds and not meld_broken(view, move.card) else Fault.DISCARD


def meld_broken(view: SeatView, card: Card) -> Cards:
    """The rest of the meld that `card` is in, unless the hand does as well with it loose."""
    arrangements = best_arrangements(view.cards)
    if any(card in arrangement.loose for arrangement in arrangements):
        return Cards()
    return next(meld for meld in arrangements[0].melds if card in meld).minus(card)
