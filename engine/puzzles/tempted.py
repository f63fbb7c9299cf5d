"""The players whose moves make a lure. Each is pinned, so that mining can be repeated."""

from collections.abc import Callable

from engine.loretta import Level, Opponent
from engine.loretta.conduct import decline
from engine.loretta.outs import count_after_taking, meld_makers
from engine.melds import deadwood
from engine.moves import TAKE, Move, discard, knock
from engine.table import Phase
from engine.view import SeatView

# A card that makes no meld must take this much off the count to be tempting.
WORTH_TAKING = 5


def count_only(view: SeatView) -> Move:
    """Takes what melds or cuts the count, throws for the lowest count, and knocks at once."""
    if view.table.phase is Phase.DISCARD:
        counts = view.discard_counts()
        card = min(counts, key=lambda card: (counts[card], -card.rank))
        return knock(card) if counts[card] <= view.table.knock_limit else discard(card)
    offered = view.table.pile[-1]
    saved = deadwood(view.cards) - count_after_taking(view.cards, offered)
    is_wanted = saved >= (1 if offered in meld_makers(view.cards) else WORTH_TAKING)
    return TAKE if is_wanted and TAKE in view.table.draws else decline(view)


TEMPTED: dict[str, Callable[[SeatView], Move]] = {
    "standard": Opponent(Level.STANDARD, 1).choose,
    "count-only": count_only,
    "easy": Opponent(Level.EASY, 1).choose,
}
"""The best of them first, since its error makes the best lure. Standard plays by the guide."""
