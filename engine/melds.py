"""The least deadwood in a hand, and the arrangements that reach it.

Once the sets are chosen, the suits no longer interact: every stretch of three or more in a suit
is a run. So the search tries each choice of sets (at most three ranks can make one) and looks up
the rest in a table indexed by a suit's thirteen bits.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.cards import Card, Cards

SUIT_MASK = 0x1FFF
ACES = 1 | 1 << 13 | 1 << 26 | 1 << 39


def _in_runs(suit: int) -> int:
    starts = suit & suit >> 1 & suit >> 2
    return starts | starts << 1 | starts << 2


def _suit_deadwood() -> tuple[int, ...]:
    values = [0]
    for rank in range(13):
        values += [value + Card(rank).value for value in values]
    return tuple(values[suit & ~_in_runs(suit)] for suit in range(SUIT_MASK + 1))


SUIT_DEADWOOD = _suit_deadwood()


@dataclass(frozen=True, slots=True)
class Arrangement:
    melds: tuple[Cards, ...]
    loose: Cards

    @property
    def count(self) -> int:
        return self.loose.value


def is_set(meld: Cards) -> bool:
    return len({card.rank for card in meld}) == 1


def deadwood(cards: Cards) -> int:
    """The lowest count these cards can be arranged to."""
    mask = cards.mask
    return min([_count_with_runs(mask ^ sets) for sets in _choices_of_sets(mask)])


def deadwood_after_each(cards: Cards) -> dict[Card, int]:
    """For each card, the count of the others: what discarding it would leave."""
    choices = _choices_of_sets(cards.mask)
    return {
        card: min(
            [
                _count_with_runs(cards.mask ^ sets ^ 1 << card)
                for sets in choices
                if not sets >> card & 1
            ]
        )
        for card in cards
    }


def best_arrangements(cards: Cards) -> list[Arrangement]:
    """Every arrangement with the lowest count, always in the same order."""
    counts = {sets: _count_with_runs(cards.mask ^ sets) for sets in _choices_of_sets(cards.mask)}
    lowest = min(counts.values())
    return [_arrange(cards, sets) for sets, count in counts.items() if count == lowest]


def best_arrangement(cards: Cards) -> Arrangement:
    return best_arrangements(cards)[0]


def _count_with_runs(mask: int) -> int:
    return (
        SUIT_DEADWOOD[mask & SUIT_MASK]
        + SUIT_DEADWOOD[mask >> 13 & SUIT_MASK]
        + SUIT_DEADWOOD[mask >> 26 & SUIT_MASK]
        + SUIT_DEADWOOD[mask >> 39]
    )


def _choices_of_sets(mask: int) -> list[int]:
    """Each way to put cards into sets, as the mask of the cards used. The first uses none."""
    clubs, diamonds, hearts, spades = mask, mask >> 13, mask >> 26, mask >> 39
    ranks = (
        clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
    ) & SUIT_MASK
    choices = [0]
    while ranks:
        rank = ranks & -ranks
        ranks ^= rank
        held = mask & ACES * rank
        sets = [held]
        if held.bit_count() == 4:
            sets += [held ^ rank << shift for shift in (0, 13, 26, 39)]
        choices += [chosen | one for chosen in choices for one in sets]
    return choices


def _arrange(cards: Cards, sets: int) -> Arrangement:
    masks = [sets & ACES << rank for rank in range(13) if sets & ACES << rank]
    masks += _runs(cards.mask ^ sets)
    return Arrangement(tuple(map(Cards, masks)), Cards(cards.mask ^ sum(masks)))


def _runs(mask: int) -> Iterator[int]:
    for shift in (0, 13, 26, 39):
        rest = _in_runs(mask >> shift & SUIT_MASK)
        while rest:
            # Adding the lowest bit carries through exactly the lowest stretch of ones.
            run = rest & ~(rest + (rest & -rest))
            yield run << shift
            rest ^= run
