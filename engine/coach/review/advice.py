"""The kinds of advice that a review gives. Each is checked against playouts by itself."""

from enum import StrEnum

from engine.loretta.outs import partners_among
from engine.moves import TAKE, Kind, Move
from engine.view import SeatView

HIGHEST_LOW_CARD = 4


class Advice(StrEnum):
    TAKE_MELD = "Take a card that makes a meld"
    TAKE_HIGH = "Take a 5 or higher that makes no meld"
    TAKE_LOW = "Take an ace to 4 that makes no meld"
    LEAVE = "Leave the card that you took"
    OTHER_CARD = "Part with another card"
    KNOCK = "Knock, where you played on"
    PLAY_ON = "Play on, where you knocked"


def advice_of(view: SeatView, move: Move, best: Move) -> Advice:
    if best == TAKE:
        card = view.table.pile[-1]
        if partners_among(card, view.cards):
            return Advice.TAKE_MELD
        return Advice.TAKE_LOW if card.value <= HIGHEST_LOW_CARD else Advice.TAKE_HIGH
    if move == TAKE:
        return Advice.LEAVE
    if (move.kind is Kind.DISCARD) == (best.kind is Kind.DISCARD):
        return Advice.OTHER_CARD
    return Advice.KNOCK if move.kind is Kind.DISCARD else Advice.PLAY_ON
