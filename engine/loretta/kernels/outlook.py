"""A closer look at ten cards: what could meld each, and what each is worth to the opponent.

These are the evaluator's inputs that version 1's weights do not read.
"""

from engine.loretta.kernels import features
from engine.loretta.kernels.belief import GAINS, GINS, KNOCKS, LAYS_OFF, MELDS, THROWS, Belief
from engine.loretta.kernels.compiler import kernel
from engine.loretta.kernels.counting import (
    NO_CARD,
    VALUE,
    count_with_runs,
    deadwood_after_discard,
    down,
    loose_cards,
    meld_makers,
    same_ranks,
    up,
)
from engine.loretta.kernels.instructions import first, size
from engine.loretta.kernels.network import Signal, put
from engine.loretta.kernels.position import Position
from engine.melds import ACES

INPUTS = features.INPUTS + 68
_SLOTS = 7
_PER_SLOT = 5
_FROM_STOCK, _FROM_PILE = range(2)


@kernel
def _credit(belief: Belief, melded: int, stock: float, pile: float) -> None:
    while melded:
        belief.rescue[first(melded), _FROM_STOCK] += stock
        belief.rescue[first(melded), _FROM_PILE] += pile
        melded &= melded - 1


@kernel
def _describe_outs(
    signal: Signal, position: Position, belief: Belief, kept: int, loose: int, thrown: int
) -> None:
    """What each out would bring, by either way of coming. Fills `rescue` for the loose cards."""
    count, makers = count_with_runs(loose), meld_makers(kept) & belief.clues.live
    beside = up(thrown) | down(thrown)
    offered = gain = knocks = gins = by_rank = by_suit = held = 0.0
    best = last_two = last_four = lengthens = within_10 = 0.0
    while makers:
        card = first(makers)
        makers &= makers - 1
        left, after = loose_cards(kept | 1 << card), deadwood_after_discard(kept | 1 << card)
        stock, pile = belief.in_stock[card], belief.chance[card, THROWS] * 15
        _credit(belief, loose & ~left, stock, pile)
        offered += pile * (after < count)
        gain += pile * (count - after)
        knocks += pile * (after <= position.limit)
        gins += pile * (after == 0)
        by_rank += (count - after) * (same_ranks(thrown) >> card & 1)
        by_suit += (count - after) * ((beside | up(beside) | down(beside)) >> card & 1)
        held += (1 - stock) * (count - after)
        best = max(best, stock * (count - after))
        last_two += (stock + pile) * (size(left) <= 2)
        last_four += (stock + pile) * (size(left) <= 5)
        lengthens += (stock + pile) * (left == loose)
        within_10 += (stock + pile) * (after <= position.limit + 10)
    for summary in (offered / 2, gain / 30, knocks, gins, by_rank / 20, by_suit / 20, held / 30):
        put(signal, summary)
    for summary in (best / 15, last_two / 3, last_four / 5, lengthens / 2, within_10 / 5):
        put(signal, summary)


@kernel
def _describe_loose(signal: Signal, belief: Belief, loose: int) -> None:
    """The loose cards from the highest down, then the two highest that nothing would meld."""
    end = signal.cursor + _SLOTS * _PER_SLOT
    laid_off = stranded_value = stranded_danger = 0.0
    stranded, safest = 0, 1.0
    for rank in range(12, -1, -1):
        cards = loose & ACES << rank
        while cards:
            card = first(cards)
            cards &= cards - 1
            signal.cursor = min(signal.cursor, end - _PER_SLOT)
            outs, danger = belief.rescue[card, _FROM_STOCK], belief.chance[card, GAINS]
            put(signal, outs / 2)
            put(signal, belief.rescue[card, _FROM_PILE])
            put(signal, belief.chance[card, LAYS_OFF] * VALUE[card] / 2)
            put(signal, danger * 10)
            put(signal, belief.chance[card, KNOCKS] * 3)
            laid_off += belief.chance[card, LAYS_OFF] * VALUE[card]
            safest = min(safest, belief.chance[card, MELDS])
            if outs == 0:
                stranded_value += VALUE[card]
                stranded_danger += danger
                if stranded < 2:
                    slot, signal.cursor = signal.cursor, end + 2 * stranded
                    put(signal, VALUE[card] / 8)
                    put(signal, danger * 10)
                    signal.cursor = slot
                stranded += 1
    signal.cursor = end + 4
    for summary in (laid_off / 4, safest * 3, stranded / 3, stranded_value / 15):
        put(signal, summary)
    put(signal, stranded_danger * 4)
    put(signal, max(0, 1 - stranded_value / 11))


@kernel
def _describe_melds(signal: Signal, belief: Belief, melded: int) -> None:
    """A meld of four or more has a card to spare, and may be keeping it from the opponent."""
    spare, withheld = 0, 0.0
    cards = melded
    while cards:
        card = first(cards)
        cards &= cards - 1
        if size(melded) > 3 and loose_cards(melded ^ 1 << card) == 0:
            spare += 1
            withheld += belief.chance[card, GAINS]
    put(signal, spare / 3)
    put(signal, withheld * 5)
    put(signal, size(meld_makers(melded) & belief.clues.live) / 3)


@kernel
def describe_outlook(
    signal: Signal, position: Position, belief: Belief, kept: int, discard: int
) -> None:
    signal.cursor = features.INPUTS
    loose, thrown = loose_cards(kept), 0 if discard == NO_CARD else 1 << discard
    for card in range(52):
        belief.rescue[card, _FROM_STOCK] = belief.rescue[card, _FROM_PILE] = 0
    _describe_outs(signal, position, belief, kept, loose, thrown)
    _describe_loose(signal, belief, loose)
    _describe_melds(signal, belief, kept ^ loose)
    put(signal, size(belief.clues.live) / 20 - 1.5)
    put(signal, position.just_taken != NO_CARD)
    put(signal, count_with_runs(loose) * belief.their_count / 900)
    if discard != NO_CARD:
        put(signal, belief.chance[discard, GAINS] * 12)
        put(signal, belief.chance[discard, LAYS_OFF] * 4)
        put(signal, belief.chance[discard, GINS] * count_with_runs(loose))
        put(signal, belief.chance[discard, KNOCKS] * count_with_runs(loose) / 6)
        put(signal, position.shown >> discard & 1)
