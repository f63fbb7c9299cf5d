"""Easy: a beginner who looks only at her own cards and the top of the pile."""

from engine.cards import Card, Cards
from engine.loretta.conduct import decline, gin, may_take
from engine.loretta.outs import count_after_taking, meld_makers
from engine.melds import ACES, best_arrangement, deadwood
from engine.moves import TAKE, Move, discard, knock
from engine.table import Phase
from engine.view import SeatView

# She clings to a pair, however high, until the stock is down to this.
GIVES_UP_PAIRS_AT = 10


def choose(view: SeatView) -> Move:
    if view.table.phase is Phase.DISCARD:
        return _discard(view)
    return TAKE if may_take(view) and _notices(view.cards, view.table.pile[-1]) else decline(view)


def _notices(cards: Cards, offered: Card) -> bool:
    """Whether she sees that a card melds. She misses a run's middle and a set's fourth."""
    if offered not in meld_makers(cards) or _fills_a_gap(cards, offered):
        return False
    if _of_its_rank(offered, cards) == 3:
        return False
    return count_after_taking(cards, offered) < deadwood(cards)


def _fills_a_gap(cards: Cards, card: Card) -> bool:
    return 0 < card.rank < 12 and Card(card - 1) in cards and Card(card + 1) in cards


def _discard(view: SeatView) -> Move:
    counts = view.discard_counts()
    lowest = min(counts, key=counts.__getitem__)
    if counts[lowest] <= view.table.knock_limit:
        return gin(view, [knock(lowest)]) or knock(lowest)
    if view.table.stock_size <= GIVES_UP_PAIRS_AT:
        return discard(lowest)
    loose = best_arrangement(view.cards).loose
    singles = [card for card in loose if card in counts and _of_its_rank(card, loose) == 1]
    return discard(min(singles, key=counts.__getitem__, default=lowest))


def _of_its_rank(card: Card, cards: Cards) -> int:
    return len(cards & Cards(ACES << card.rank))
