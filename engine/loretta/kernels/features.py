"""A position and ten cards to keep, as the evaluator's inputs. No suit is named.

The factors only bring each input near a range of 0 to 1. Changing any input needs new weights.
"""

from engine.loretta.kernels.belief import GINS, KNOCKS, MELDS, Belief, describe_opponent
from engine.loretta.kernels.compiler import kernel
from engine.loretta.kernels.counting import (
    NO_CARD,
    PARTNERS,
    VALUE,
    best_sets,
    count_with_runs,
    deadwood,
    deadwood_after_discard,
    down,
    in_runs,
    loose_cards,
    meld_makers,
    same_ranks,
    set_makers,
    up,
)
from engine.loretta.kernels.instructions import first, size
from engine.loretta.kernels.network import Signal, put, put_choice, start
from engine.loretta.kernels.position import STAKES, Position, unseen
from engine.melds import ACES
from engine.rules import DEAD_STOCK

CONTEXT_INPUTS = 101
INPUTS = 231
_LOOSE_SLOTS = 7
_PER_SLOT = 6


@kernel
def describe_table(signal: Signal, position: Position, belief: Belief) -> None:
    """All that does not depend on the cards kept."""
    start(signal, 0)
    describe_opponent(signal, position)
    put_choice(signal, position.stock - DEAD_STOCK, 16)
    put_choice(signal, position.limit, 11)
    put(signal, position.big_gin)
    loose = value = melds = knocks = gins = 0.0
    for card in range(52):
        drawn = belief.in_stock[card] / position.stock
        loose += belief.held_loose[card]
        value += drawn * VALUE[card]
        melds += drawn * belief.chance[card, MELDS]
        knocks += drawn * belief.chance[card, KNOCKS]
        gins += drawn * belief.chance[card, GINS]
    put(signal, belief.their_count / 30)
    put(signal, min(belief.their_count / 10, 2.0) - 2)
    for summary in (loose / 4, value / 2 - 3.2, melds * 5, knocks * 3, gins * 15):
        put(signal, summary)
    for index in range(STAKES):
        put(signal, position.stakes[index])


@kernel
def _describe_count(signal: Signal, position: Position, kept: int, count: int, loose: int) -> None:
    put(signal, count / 30)
    put(signal, max(0, 1 - count / 15))
    put(signal, max(0, 1 - max(0, count - position.limit) / 10))
    put(signal, count <= position.limit)
    put_choice(signal, count if count <= 12 else 11 + count // 6, 22)
    put_choice(signal, size(loose), 11)
    put(signal, size(position.shown & kept) / 2)
    put(signal, size(position.shown & loose))


@kernel
def _describe_loose_card(signal: Signal, belief: Belief, loose: int, card: int) -> float:
    """Returns how many cards that would meld it are likely to be in the stock."""
    outs = offered = prospects = 0.0
    makers = meld_makers(loose) & ~meld_makers(loose ^ 1 << card)
    while makers:
        outs += belief.in_stock[first(makers)]
        offered += belief.held_loose[first(makers)]
        makers &= makers - 1
    for way in range(6):
        pair = PARTNERS[card, way]
        if pair >= 0:
            prospects += belief.in_stock[first(pair)] * belief.in_stock[first(pair & pair - 1)]
    put(signal, VALUE[card] / 8)
    put(signal, outs / 2)
    put(signal, outs * VALUE[card] / 15)
    put(signal, offered * 2)
    put(signal, prospects / 2)
    put(signal, belief.chance[card, MELDS] * 3)
    return outs


@kernel
def _describe_loose(signal: Signal, belief: Belief, loose: int) -> None:
    """The loose cards from the highest down, then what they come to."""
    end = signal.cursor + _LOOSE_SLOTS * _PER_SLOT
    hopeless = hopeless_value = likely_value = wanted_value = stuck = 0.0
    for rank in range(12, -1, -1):
        cards = loose & ACES << rank
        while cards:
            card = first(cards)
            cards &= cards - 1
            # Cards beyond the last slot are added into it.
            signal.cursor = min(signal.cursor, end - _PER_SLOT)
            outs = _describe_loose_card(signal, belief, loose, card)
            hopeless += outs == 0
            hopeless_value += (outs == 0) * VALUE[card]
            likely_value += VALUE[card] / (1 + outs)
            wanted_value += belief.chance[card, MELDS] * VALUE[card]
            stuck += belief.chance[card, GINS]
    signal.cursor = end
    for summary in (hopeless / 3, hopeless_value / 15, likely_value / 20, wanted_value / 5):
        put(signal, summary)
    put(signal, stuck * 5)
    for highest in (1, 2, 3, 4):
        put(signal, size(loose & ACES * ((1 << highest) - 1)) / 2)


@kernel
def _describe_next_draw(
    signal: Signal, position: Position, belief: Belief, kept: int, count: int
) -> None:
    """Where one card from the stock would leave the count."""
    nine, makers, cards = deadwood_after_discard(kept), meld_makers(kept), unseen(position)
    gain = square = knocks = margin = gins = big_gins = near = within_5 = within_15 = 0.0
    while cards:
        card = first(cards)
        cards &= cards - 1
        chance, after = belief.in_stock[card] / position.stock, min(count, nine + VALUE[card])
        if makers >> card & 1:
            after = deadwood_after_discard(kept | 1 << card)
        gain += chance * (count - after)
        square += chance * (count - after) ** 2
        within_5 += chance * (after <= position.limit + 5)
        within_15 += chance * (after <= position.limit + 15)
        if after <= 10:
            near += chance * (after <= 3)
            knocks += chance * (after <= position.limit)
            margin += chance * max(0, position.limit - after)
            gins += chance * (after == 0)
        if after == 0 and position.big_gin:
            big_gins += chance * (deadwood(kept | 1 << card) == 0)
    put(signal, nine / 25)
    put(signal, max(0, 1 - max(0, nine - position.limit + 5) / 10))
    for summary in (gain / 4, square / 60, within_5, within_15, near, knocks, margin / 5):
        put(signal, summary)
    for summary in (min(knocks * 4, 1.0), gins * 10, gins * position.stock / 3, big_gins * 10):
        put(signal, summary)


@kernel
def _describe_outs(signal: Signal, position: Position, belief: Belief, kept: int) -> None:
    """The cards that would meld, and how likely the opponent is to part with them."""
    count, pairing = deadwood(kept), meld_makers(loose_cards(kept))
    makers = meld_makers(kept) & (unseen(position) | position.theirs)
    shown, thrown = position.shown & kept, position.pile | position.cards ^ kept
    guarded = same_ranks(shown) | up(shown | up(shown)) | down(shown | down(shown))
    safe_looking = same_ranks(thrown) | up(thrown) | down(thrown)
    outs = new_melds = offered = gain = knocks = gins = withheld = baited = 0.0
    while makers:
        card = first(makers)
        makers &= makers - 1
        after, chance = deadwood_after_discard(kept | 1 << card), belief.held_loose[card]
        outs += belief.in_stock[card] * (after < count)
        new_melds += belief.in_stock[card] * (pairing >> card & 1)
        offered += chance * VALUE[card]
        gain += chance * (count - after)
        knocks += chance * (after <= position.limit)
        gins += chance * (after == 0)
        # The opponent throws away useless draws too, so a card still in the stock may be offered.
        unwanted = belief.in_stock[card] * (1 - belief.chance[card, MELDS])
        coming = (chance + unwanted / 2) * (count - after)
        withheld += coming * (guarded >> card & 1)
        baited += coming * (safe_looking >> card & 1)
    for summary in (outs / 4, new_melds / 3, offered / 6, gain / 12, knocks * 2, gins * 3):
        put(signal, summary)
    put(signal, withheld / 12)
    put(signal, baited / 20)


@kernel
def _describe_second_meld(signal: Signal, position: Position, belief: Belief, kept: int) -> None:
    """What would be left to hope for once an out has come: two pairs may share a card."""
    live = unseen(position)
    makers, outs, near, within_reach, most, lowest = meld_makers(kept) & live, 0.0, 0.0, 0.0, 0, 40
    while makers:
        chance, loose = belief.in_stock[first(makers)], loose_cards(kept | makers & -makers)
        makers &= makers - 1
        hopes = meld_makers(loose) & live
        # The loose cards that no further out could meld.
        stranded = loose & ~in_runs(loose | hopes) & ~same_ranks(hopes & set_makers(loose))
        outs += chance * size(hopes)
        near += chance * (size(loose) <= 4)
        within_reach += chance * size(hopes) * (size(stranded) <= 3)
        most, lowest = max(most, size(hopes)), min(lowest, count_with_runs(stranded))
    for summary in (outs / 12, near / 3, within_reach / 8, most / 4, 1 - lowest / 40):
        put(signal, summary)


@kernel
def _describe_layoffs(signal: Signal, belief: Belief, sets: int, runs: int) -> None:
    """What the opponent could be expected to lay off after a knock."""
    ends = (up(runs) | down(runs)) & ~runs
    cards, value, chance = ends | same_ranks(sets) & ~sets, 0.0, 0.0
    while cards:
        value += belief.held_loose[first(cards)] * VALUE[first(cards)]
        chance += belief.held_loose[first(cards)]
        cards &= cards - 1
    put(signal, value / 5)
    put(signal, chance)
    put(signal, size(sets) / 6)


@kernel
def describe_kept(
    signal: Signal, position: Position, belief: Belief, kept: int, discard: int
) -> None:
    """Ten cards, and the card thrown to keep them; `NO_CARD` if the draw is still to come."""
    start(signal, CONTEXT_INPUTS)
    sets = best_sets(kept)
    count, runs = count_with_runs(kept ^ sets), in_runs(kept ^ sets)
    _describe_count(signal, position, kept, count, kept ^ sets ^ runs)
    _describe_loose(signal, belief, kept ^ sets ^ runs)
    _describe_next_draw(signal, position, belief, kept, count)
    _describe_outs(signal, position, belief, kept)
    _describe_second_meld(signal, position, belief, kept)
    _describe_layoffs(signal, belief, sets, runs)
    put(signal, discard == NO_CARD)
    put_choice(signal, position.opening if discard == NO_CARD else 0, 4)
    if discard != NO_CARD:
        melds = belief.chance[discard, MELDS]
        put(signal, VALUE[discard] / 10)
        put(signal, melds * 4)
        put(signal, melds * VALUE[discard] / 2)
        put(signal, belief.chance[discard, KNOCKS] * 3)
        put(signal, belief.chance[discard, GINS] * 10)
        put(signal, meld_makers(kept) >> discard & 1)
