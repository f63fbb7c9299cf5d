import math
from random import Random

import numpy as np
import pytest

from engine.cards import PACK, Card, Cards
from engine.loretta import outs
from engine.loretta.kernels import belief, clues, counting, features, network, outlook, values
from engine.loretta.kernels.compiler import blank
from engine.loretta.kernels.position import POSITION, TAKE, begin, observe
from engine.loretta.kernels.stakes import EVEN_RACE, worth
from engine.melds import best_arrangements, deadwood, deadwood_after_each


def hands():
    """Random hands, and hands from a few neighbouring ranks, where melds overlap."""
    random = Random(1)
    for ranks in (13, 6, 4, 3) * 400:
        lowest = random.randrange(14 - ranks)
        pack = [card for card in PACK if lowest <= card.rank < lowest + ranks]
        yield Cards.of(random.sample(pack, random.choice((10, 11))))


def test_the_kernels_count_as_the_rules_do():
    for cards in hands():
        assert counting.deadwood(cards.mask) == deadwood(cards)
        after_discard = min(deadwood_after_each(cards).values())
        assert counting.deadwood_after_discard(cards.mask) == after_discard
        assert Cards(counting.loose_cards(cards.mask)) in [
            arrangement.loose for arrangement in best_arrangements(cards)
        ]
        assert Cards(counting.meld_makers(cards.mask)) == outs.meld_makers(cards)


def test_the_network_kernel_agrees_with_matrix_arithmetic():
    random, signal = np.random.default_rng(1), blank(network.SIGNAL)
    weights = blank(values.WEIGHTS)["evaluator"]
    for name in weights.dtype.names:
        weights[name] = random.normal(0, 0.2, weights[name].shape)
    expected = inputs = random.normal(size=outlook.INPUTS).clip(0)
    for layer in (1, 2, 3):
        expected = expected.clip(0) @ weights[f"weights{layer}"] + weights[f"biases{layer}"]
    for value in inputs[:50]:
        network.put(signal, value)
    network.set_context(weights, signal)
    network.start(signal, 50)
    for value in inputs[50:]:
        network.put(signal, value)
    network.respond(weights, signal)
    assert signal["layer"][: network.OUTPUTS] == pytest.approx(expected, abs=1e-3)


def test_each_description_fills_exactly_its_share_of_the_inputs():
    mind, cards = blank(values.MIND), Cards.parse("AC 3D 5H 7S 9C JD KH 2S 4C 6D")
    signal, position, believed = mind["signal"], mind["position"], mind["belief"]
    begin(position, cards.mask, Card.parse("8H"), 10, False)
    belief.describe_opponent(signal, position)
    assert signal["cursor"] == belief.CONTEXT_INPUTS
    believed["thorough"] = True
    belief.describe_card(signal, position, believed, 0)
    assert signal["cursor"] == belief.INPUTS
    features.describe_table(signal, position, believed)
    assert signal["cursor"] == features.CONTEXT_INPUTS
    features.describe_kept(signal, position, believed, cards.mask, Card.parse("QS"))
    assert signal["cursor"] == features.INPUTS
    outlook.describe_outlook(signal, position, believed, cards.mask, Card.parse("QS"))
    assert signal["cursor"] == outlook.INPUTS


def test_our_own_exp_agrees_with_the_librarys():
    for power in np.linspace(-40, 40, 801):
        assert network.exp(power) == pytest.approx(math.exp(power), rel=1e-13, abs=0)


def test_a_pickup_points_hardest_to_the_only_meld_left_for_it():
    position, found = blank(POSITION), blank(clues.CLUES)
    begin(position, Cards.parse("KC KD").mask, Card.parse("KH"), 10, False)
    observe(position, False, TAKE, 0)
    clues.gather(position, found)
    assert Cards.of(card for card in PACK if found["completes"][card]) == Cards.parse("JH QH")
    assert Cards.of(card for card in PACK if found["extends"][card]) == Cards.parse("TH")


def test_the_race_is_fair_and_a_lead_helps():
    chance = EVEN_RACE["chance"][1:, 1:]
    assert chance + chance.T == pytest.approx(np.ones_like(chance))
    assert (np.diff(chance[:100, :100], axis=0) < 0).all()


def test_points_beyond_the_target_are_worth_nothing_more():
    assert worth(EVEN_RACE, 5, 50, 1, 5) == worth(EVEN_RACE, 5, 50, 1, 60)
    assert worth(EVEN_RACE, 10, 50, 2, 5) == worth(EVEN_RACE, 10, 50, 2, 60)
    assert worth(EVEN_RACE, 250, 250, 1, 20) == pytest.approx(20, abs=1)
