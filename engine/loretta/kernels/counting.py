"""Deadwood by table, as in `engine.melds`, and the cards that would lower it."""

import numpy as np

from engine.loretta.kernels.compiler import kernel
from engine.loretta.kernels.instructions import size
from engine.melds import ACES, SUIT_DEADWOOD, SUIT_MASK

PACK = (1 << 52) - 1
NO_CARD = -1
_NOT_ACES = PACK & ~ACES
_NOT_KINGS = PACK & ~(ACES << 12)
_IMPOSSIBLE = 120


def _changes_by_discard() -> list[int]:
    """For each holding in a suit, what its best discard adds to its count (usually negative)."""
    suits, counts = np.arange(SUIT_MASK + 1)[:, None], np.array(SUIT_DEADWOOD)
    bits = 1 << np.arange(13)
    changes = np.where(suits & bits, counts[suits ^ bits] - counts[suits], _IMPOSSIBLE)
    return list(changes.min(axis=1))


def _partners(card: int) -> list[int]:
    """The three pairs that make a set with a card, then the three that make a run.

    A run off the end is -1, which as a mask is within no set of cards.
    """
    rank = card % 13
    one, two, three = (1 << other for other in range(rank, 52, 13) if other != card)
    runs = [
        1 << card + low | 1 << card + high if 0 <= rank + low < rank + high < 13 else -1
        for low, high in ((-2, -1), (-1, 1), (1, 2))
    ]
    return [one | two, one | three, two | three, *runs]


_COUNT = np.array(SUIT_DEADWOOD, np.int8)
_CHANGE = np.array(_changes_by_discard(), np.int8)
VALUE = np.array([min(card % 13 + 1, 10) for card in range(52)])
PARTNERS = np.array([_partners(card) for card in range(52)])


@kernel
def up(cards: int) -> int:
    """Each card moved one rank higher. Kings drop out."""
    return cards << 1 & _NOT_ACES


@kernel
def down(cards: int) -> int:
    return cards >> 1 & _NOT_KINGS


@kernel
def in_runs(cards: int) -> int:
    middles = cards & up(cards) & down(cards)
    return middles | middles << 1 | middles >> 1


@kernel
def same_ranks(cards: int) -> int:
    """All four cards of each rank among these."""
    return ((cards | cards >> 13 | cards >> 26 | cards >> 39) & SUIT_MASK) * ACES


@kernel
def set_makers(cards: int) -> int:
    clubs, diamonds, hearts, spades = cards, cards >> 13, cards >> 26, cards >> 39
    paired = clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades)
    return (paired & SUIT_MASK) * ACES & ~cards


@kernel
def meld_makers(cards: int) -> int:
    """The other cards that would be in a meld with two of these."""
    above, below = up(cards), down(cards)
    runs = above & up(above) | above & below | below & down(below)
    return runs & ~cards | set_makers(cards)


@kernel
def set_ranks(cards: int) -> int:
    """The ranks held three times or more, as the mask of their clubs."""
    clubs, diamonds, hearts, spades = cards, cards >> 13, cards >> 26, cards >> 39
    return (clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)) & SUIT_MASK


@kernel
def set_choices(cards: int) -> int:
    """How many ways there are to put cards into sets. Four of a rank can spare any one."""
    ranks, choices = set_ranks(cards), 1
    while ranks:
        choices *= 6 if size(cards & ACES * (ranks & -ranks)) == 4 else 2
        ranks &= ranks - 1
    return choices


@kernel
def chosen_sets(cards: int, choice: int) -> int:
    """The cards in sets under one of the `set_choices`. Choice 0 makes none."""
    ranks, sets = set_ranks(cards), 0
    while choice:
        rank = ranks & -ranks
        ranks ^= rank
        held = cards & ACES * rank
        choice, way = divmod(choice, 6) if size(held) == 4 else (choice >> 1, choice & 1)
        if way:
            sets |= held if way == 1 else held ^ rank << 13 * (way - 2)
    return sets


@kernel
def count_with_runs(cards: int) -> int:
    low = _COUNT[cards & SUIT_MASK] + _COUNT[cards >> 13 & SUIT_MASK]
    return int(low + _COUNT[cards >> 26 & SUIT_MASK] + _COUNT[cards >> 39 & SUIT_MASK])


@kernel
def best_sets(cards: int) -> int:
    """The cards in sets in a lowest-count arrangement."""
    best, lowest = 0, count_with_runs(cards)
    for choice in range(1, set_choices(cards)):
        sets = chosen_sets(cards, choice)
        count = count_with_runs(cards ^ sets)
        if count < lowest:
            best, lowest = sets, count
    return best


@kernel
def deadwood(cards: int) -> int:
    return count_with_runs(cards ^ best_sets(cards))


@kernel
def loose_cards(cards: int) -> int:
    rest = cards ^ best_sets(cards)
    return rest ^ in_runs(rest)


@kernel
def deadwood_after_discard(cards: int) -> int:
    """The lowest count that discarding one of these can leave."""
    lowest = _IMPOSSIBLE
    for choice in range(set_choices(cards)):
        rest = cards ^ chosen_sets(cards, choice)
        low = min(_CHANGE[rest & SUIT_MASK], _CHANGE[rest >> 13 & SUIT_MASK])
        high = min(_CHANGE[rest >> 26 & SUIT_MASK], _CHANGE[rest >> 39 & SUIT_MASK])
        lowest = min(lowest, count_with_runs(rest) + min(low, high))
    return lowest
