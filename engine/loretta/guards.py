"""Moves that the evaluator overrates because training seldom met them, ruled out by plain tests.

`python -m benchmarks.guards` plays out the moves that they prevent. A version's play never
changes, so a new or altered guard needs a new version.
"""

from engine.loretta.outs import count_after_taking, meld_makers, outs_for
from engine.melds import deadwood
from engine.moves import Kind, Move
from engine.view import SeatView


def offers_nothing(view: SeatView) -> bool:
    """Whether the face-up card makes no meld, lowers no count, and is not one card from a meld."""
    cards, card = view.cards, view.table.pile[-1]
    return not (
        card in meld_makers(cards)
        or count_after_taking(cards, card) < deadwood(cards)
        or outs_for(card, cards.plus(card), view.unseen | view.opponent_known)
    )


def without_high_knocks(view: SeatView, moves: list[Move]) -> list[Move]:
    """The moves, less any knock that shows a higher count than it need."""
    counts = view.discard_counts()
    lowest = min(counts.values())
    return [
        move
        for move in moves
        if not (move.kind is Kind.KNOCK and move.card and counts[move.card] > lowest)
    ]
