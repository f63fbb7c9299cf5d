"""Standard: the printed advice, one rule at a time."""

from engine.cards import Card, Cards
from engine.loretta.conduct import decline, first_by_the_rule, gin, may_take
from engine.loretta.outs import count_after_taking, meld_makers, partners, partners_among
from engine.melds import best_arrangement, deadwood
from engine.moves import TAKE, Move, discard, knock
from engine.rules import STOCK_SIZE
from engine.table import Phase
from engine.view import SeatView

# What each consideration is worth, in points of count.
PER_OUT = 1.6
PER_PROSPECT = 0.1
FEEDING = 2.0
PASSED_NEARBY = 0.5


def choose(view: SeatView) -> Move:
    if view.table.phase is Phase.DISCARD:
        return _discard(view)
    return TAKE if may_take(view) and _wants(view, view.table.pile[-1]) else decline(view)


def _wants(view: SeatView, offered: Card) -> bool:
    """Take a discard that melds, or that lets her knock; otherwise draw blind."""
    before, after = deadwood(view.cards), count_after_taking(view.cards, offered)
    if offered in meld_makers(view.cards) and deadwood(view.cards.plus(offered)) <= before:
        return after < before
    return after <= view.table.knock_limit < before


def _discard(view: SeatView) -> Move:
    counts, unseen = view.discard_counts(), view.unseen
    by_count = sorted(counts, key=counts.__getitem__)
    if counts[by_count[0]] > view.table.knock_limit:
        return discard(_least_useful(view, counts, unseen))
    knocks = [knock(card) for card in by_count if counts[card] <= view.table.knock_limit]
    return gin(view, knocks) or first_by_the_rule(view, unseen, [discard(by_count[0]), *knocks])


def _least_useful(view: SeatView, counts: dict[Card, int], unseen: Cards) -> Card:
    """Sheds high cards, keeps flexible ones while there is time, and does not feed you."""
    loose = best_arrangement(view.cards).loose
    picked_up, passed = view.opponent_known, view.table.passed(view.seat.other)
    outs = meld_makers(loose) & unseen
    time_left = view.table.stock_size / STOCK_SIZE

    def cost(card: Card) -> float:
        promise = _promise(card, loose, outs, unseen) * time_left
        return counts[card] + promise + _danger(card, picked_up, passed, unseen)

    # A made meld is broken only when nothing else may go.
    return min([card for card in counts if card in loose] or counts, key=cost)


def _promise(card: Card, loose: Cards, outs: Cards, unseen: Cards) -> float:
    """What is lost with this card. A meld that needs a dead card counts for nothing."""
    lost = outs - meld_makers(loose.minus(card))
    return PER_OUT * len(lost) + PER_PROSPECT * len(partners_among(card, unseen))


def _danger(card: Card, picked_up: Cards, passed: Cards, unseen: Cards) -> float:
    """Rates a discard's risk: higher near your pickups, and lower near what you passed."""
    feeds = any(pair.mask & picked_up.mask for pair in partners_among(card, picked_up | unseen))
    safer = any(pair.mask & passed.mask for pair in partners(card))
    return FEEDING * feeds - PASSED_NEARBY * safer
