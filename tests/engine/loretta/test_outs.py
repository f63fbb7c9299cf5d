from itertools import combinations
from random import Random

from engine.cards import ALL_CARDS, PACK, Cards
from engine.loretta.outs import gin_outs, meld_makers, partners
from engine.melds import deadwood


def test_a_card_has_as_partners_exactly_the_pairs_that_meld_with_it():
    pairs = [Cards.of(pair) for pair in combinations(PACK, 2)]
    for card in PACK:
        melding = {pair for pair in pairs if card not in pair and not deadwood(pair.plus(card))}
        assert set(partners(card)) == melding


def test_meld_makers_are_the_cards_with_both_partners_in_hand():
    random = Random(1)
    for _ in range(200):
        cards = Cards.of(random.sample(PACK, 10))
        expected = [c for c in ALL_CARDS - cards if any(not pair - cards for pair in partners(c))]
        assert list(meld_makers(cards)) == expected


def test_a_gin_out_may_need_a_meld_to_give_up_a_card():
    kept = Cards.parse("2C 3C 4C 5C 8S 8D 8H 8C 4D 4H")
    assert gin_outs(kept, ALL_CARDS - kept) == Cards.parse("AC 4S")
