from functools import cache
from itertools import combinations
from random import Random

import pytest

from engine.cards import PACK, Cards
from engine.melds import best_arrangements, deadwood, deadwood_after_each


def is_meld(cards):
    ranks = sorted(card.rank for card in cards)
    one_suit = len({card.suit for card in cards}) == 1
    in_sequence = ranks == list(range(ranks[0], ranks[0] + len(ranks)))
    return len(cards) >= 3 and (len(set(ranks)) == 1 or (one_suit and in_sequence))


@cache
def naive_deadwood(cards):
    if not cards:
        return 0
    first, *rest = cards
    near = [card for card in rest if card.rank == first.rank or card.suit == first.suit]
    counts = [first.value + naive_deadwood(tuple(rest))]
    for size in (2, 3, 4):
        for others in combinations(near, size):
            if is_meld((first, *others)):
                counts.append(naive_deadwood(tuple(card for card in rest if card not in others)))
    return min(counts)


def sample_hands(count):
    """Half come from five neighbouring ranks, where sets and runs fight over cards."""
    random = Random(1)
    for index in range(count):
        low = random.randrange(9)
        pool = PACK if index % 2 else [card for card in PACK if low <= card.rank < low + 5]
        yield Cards.of(random.sample(pool, random.choice((10, 11))))


@pytest.mark.parametrize(
    ("cards", "count"),
    [
        ("3S 4S 5S 6S 7S 9H 9D 9C AD 2C", 3),
        ("QH KH AH 2H 5C 5D 5S 9C 9D 9S", 23),
        ("7C 7S 7D 8D 9D", 14),
        ("QC KC AD 2D", 23),
        ("2C 3C 4C 8D 8H 8S JH QH KH TD KS", 20),
    ],
)
def test_counts(cards, count):
    assert deadwood(Cards.parse(cards)) == count


def test_the_fast_solver_agrees_with_a_naive_one():
    for cards in sample_hands(1500):
        assert deadwood(cards) == naive_deadwood(tuple(cards)), cards


def test_the_count_after_each_discard_is_the_count_of_the_rest():
    for cards in sample_hands(300):
        assert deadwood_after_each(cards) == {card: deadwood(cards.minus(card)) for card in cards}


def test_best_arrangements_use_each_card_once_in_real_melds():
    for cards in sample_hands(300):
        for arrangement in best_arrangements(cards):
            groups = [*arrangement.melds, arrangement.loose]
            assert sorted(card for group in groups for card in group) == list(cards)
            assert all(is_meld(list(meld)) for meld in arrangement.melds)
            assert arrangement.count == deadwood(cards)
