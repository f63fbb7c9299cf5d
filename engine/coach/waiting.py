"""When the waiting rule says to play on, and a knock may be better.

Three outs are the least that the rule waits for. They may be too few when the card that has to be
thrown may help the opponent. `python -m benchmarks.waiting` measures these conditions.
"""

from enum import StrEnum

from engine.cards import Card
from engine.coach.danger import her_possible_pairs, her_turns, pickups_fed
from engine.loretta.conduct import OUTS_TO_WAIT, worth_waiting
from engine.loretta.outs import gin_outs
from engine.view import SeatView

# Up to this many of the opponent's turns, a knock still wins a good deal.
FIRST_TURNS = 5
# Of the six pairs, at most, that would meld with a card, how many the opponent could be holding.
UNSAFE_WAYS, WIDE_OPEN_WAYS = 3, 4


class KnockSign(StrEnum):
    FEEDS = "The discard could meld with a pickup"
    EARLY = "It is early, and the discard is not safe"
    WIDE_OPEN = "The discard is wide open"


def knock_sign(view: SeatView, throw: Card) -> KnockSign | None:
    """The first sign against throwing this card to wait, if the rule says to wait with the rest."""
    kept, ways = view.cards.minus(throw), len(her_possible_pairs(view, throw))
    if not worth_waiting(kept, view.unseen, view.table.stock_size):
        return None
    if len(gin_outs(kept, view.unseen)) > OUTS_TO_WAIT:
        return None
    if pickups_fed(view, throw):
        return KnockSign.FEEDS
    if her_turns(view) <= FIRST_TURNS and ways >= UNSAFE_WAYS:
        return KnockSign.EARLY
    return KnockSign.WIDE_OPEN if ways >= WIDE_OPEN_WAYS else None
