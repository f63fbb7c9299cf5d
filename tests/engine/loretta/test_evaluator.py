from statistics import fmean, linear_regression

import pytest

from engine.cards import Card
from engine.deal import Deal
from engine.hand import HandState
from engine.lab.arena import play_hand
from engine.lab.players import BUILT_IN
from engine.loretta import Level
from engine.loretta.evaluator import beliefs, move_values
from engine.moves import BIG_GIN, Move
from engine.rules import Rules
from engine.seats import Seat
from tests.engine.loretta.played import last_draw, played
from tests.engine.positions import deal, holding, play, random_positions


def careless_views(seeds):
    hands = (hand for seed in seeds for hand in random_positions(seed) if hand.result is None)
    return [hand.view(hand.table.turn) for hand in hands]


def test_every_legal_move_has_a_value():
    for view in careless_views(range(10)):
        values = move_values(view)
        assert tuple(values) == view.legal_moves()
        assert all(abs(value) < 250 for value in values.values())


def test_a_seat_that_is_not_to_move_has_no_values():
    assert move_values(HandState.start(deal(), Rules()).view(Seat.SECOND)) == {}


@pytest.mark.slow
def test_values_foretell_masters_result_against_a_mixed_field():
    expected, real = [], []
    for seed in range(450):
        opponent = BUILT_IN[("baseline", "expert", "master@1")[seed % 3]]
        end = play_hand(next(random_positions(seed)), (BUILT_IN["master@1"], opponent), (0, 0))
        for hand, move in list(zip(end.positions(), end.moves, strict=False))[seed % 5 :: 5]:
            if hand.table.turn is Seat.FIRST:
                expected.append(move_values(hand.view(Seat.FIRST))[move])
                real.append(end.result.points_for(Seat.FIRST))
    assert linear_regression(expected, real).slope == pytest.approx(1, abs=0.2)
    assert fmean(expected) == pytest.approx(fmean(real), abs=3)


def test_wrecking_a_meld_costs_points():
    values = move_values(holding("2C 3C 4C JD QD KD 7H 8H 8S 5S KS").view(Seat.FIRST))
    assert values[Move.parse("discard QD")] < values[Move.parse("discard KS")] - 5


def test_big_gin_is_worth_eleven_more_than_gin_and_a_spade_doubles_it():
    cards = "3H 4H 5H 6H 7H 9C 9D 9S KC KD KS"
    values = move_values(holding(cards, "2S", oklahoma=True, big_gin=True).view(Seat.FIRST))
    assert values.pop(BIG_GIN) == pytest.approx(max(values.values()) + 22)
    assert max(values, key=values.get) in {Move.parse("knock 3H"), Move.parse("knock 7H")}


def test_a_discard_that_kills_the_hand_is_worth_nothing():
    hand = last_draw()
    assert set(move_values(hand.view(hand.table.turn)).values()) == {0}


def test_beliefs_add_up_to_the_cards_she_hides():
    for view in careless_views(range(20)):
        chances = beliefs(view)
        assert list(chances) == list(view.unseen)
        assert all(0 <= chance <= 1 for chance in chances.values())
        assert sum(chances.values()) == pytest.approx(10 - len(view.opponent_known), abs=0.05)


def test_a_pickup_points_to_its_neighbours_and_a_discard_away_from_its_own():
    start = deal("AC 2C 3C AD 2D 3D AS 2S 3S 4S", "QS", upcard="8H")
    hand = play(HandState.start(start, Rules()), "pass, take, discard QS")
    chances = beliefs(hand.view(Seat.FIRST))
    assert chances[Card.parse("7H")] > chances[Card.parse("5C")] > chances[Card.parse("QD")]


def test_beliefs_are_the_same_whatever_the_suits_are_called():
    def turned(card):
        return Card.of(card.rank, (card.suit + 1) % 4)

    hand = played(Level.EXPERT, 3)[0][-2]
    other = HandState.replay(
        Deal(tuple(map(turned, hand.deal.deck)), hand.deal.dealer),
        hand.table.rules,
        [Move(kind, card and turned(card)) for kind, card in hand.moves],
    )
    chances = {turned(card): chance for card, chance in beliefs(hand.view(Seat.FIRST)).items()}
    assert beliefs(other.view(Seat.FIRST)) == pytest.approx(chances, abs=1e-4)
