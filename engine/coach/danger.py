"""What the opponent may do with a card, and how long the hand has left."""

from engine.cards import Card, Cards
from engine.loretta.outs import partners_among
from engine.rules import DEAD_STOCK
from engine.view import SeatView


def will_draw_again(view: SeatView) -> bool:
    """Whether the stock outlasts her next draw from it."""
    return view.table.stock_size > DEAD_STOCK + 1


def her_possible_pairs(view: SeatView, card: Card) -> list[Cards]:
    """The pairs that would meld with `card`, and that she may hold for all that you can see."""
    return partners_among(card, view.unseen | view.opponent_known)


def pickups_fed(view: SeatView, card: Card) -> Cards:
    """The cards she picked up that `card` could still make a meld with."""
    pairs = her_possible_pairs(view, card)
    return Cards.of(held for held in view.opponent_known if any(held in pair for pair in pairs))
