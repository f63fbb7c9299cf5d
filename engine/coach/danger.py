"""What the opponent may do with a card, and how long the hand has left."""

from engine.cards import Card, Cards
from engine.loretta.outs import partners, partners_among
from engine.moves import Kind, PublicMove
from engine.rules import DEAD_STOCK
from engine.view import SeatView

# Up to this many turns, she usually still holds loose high cards.
EARLY_TURNS = 4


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


def pickups_near(view: SeatView, card: Card) -> Cards:
    """Her pickups that make `card` look dangerous: of its rank, or within two in its suit."""
    return Cards.of(
        held for held in view.opponent_known if any(held in pair for pair in partners(card))
    )


def shunned_like(view: SeatView, card: Card) -> PublicMove | None:
    """The last time that she threw, or else passed, a card of this rank or next to it in suit."""
    her, taken = view.seat.other, view.opponent_known
    threw = [event for event in view.table.history if event[:2] == (her, Kind.DISCARD)]
    passed = [PublicMove(her, Kind.PASS, other) for other in view.table.passed(her)]
    for event in (*reversed(threw), *passed):
        if event.card and event.card not in taken and _are_alike(card, event.card):
            return event
    return None


def her_turns(view: SeatView) -> int:
    return sum(event[:2] == (view.seat.other, Kind.DISCARD) for event in view.table.history)


def _are_alike(card: Card, other: Card) -> bool:
    if card.suit == other.suit:
        return abs(card.rank - other.rank) == 1
    return card.rank == other.rank
