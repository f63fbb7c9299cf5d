from dataclasses import FrozenInstanceError
from random import Random

import pytest

from engine.cards import PACK, Cards
from engine.errors import IllegalError
from engine.hand import HandState
from engine.moves import BIG_GIN, PASS, STOCK, TAKE, Kind, discard, knock
from engine.rules import Rules
from engine.seats import Seat
from engine.table import Phase
from tests.engine.positions import deal, holding, play, random_positions, reshuffled

EVERY_MOVE = [PASS, TAKE, STOCK, BIG_GIN, *map(discard, PACK), *map(knock, PACK)]


def start(**cards):
    return HandState.start(deal(**cards), Rules())


def legal(hand):
    return hand.view(hand.table.turn).legal_moves()


def knocks(hand):
    return " ".join(str(move.card) for move in legal(hand) if move.kind is Kind.KNOCK)


def draw_until(hand, stock_size):
    while hand.table.stock_size > stock_size:
        hand = hand.play(STOCK).play(discard(hand.stock[0]))
    return hand


def test_the_upcard_goes_to_the_non_dealer_then_the_dealer():
    hand = start()
    assert (hand.table.turn, legal(hand)) == (Seat.FIRST, (TAKE, PASS))
    hand = hand.play(PASS)
    assert (hand.table.turn, legal(hand)) == (Seat.SECOND, (TAKE, PASS))
    with pytest.raises(IllegalError, match="taken or passed"):
        hand.play(STOCK)


def test_after_two_passes_the_non_dealer_must_draw_from_the_stock():
    hand = play(start(), "pass, pass")
    assert (hand.table.turn, legal(hand)) == (Seat.FIRST, (STOCK,))


def test_a_hand_dealt_ready_must_still_draw():
    with pytest.raises(IllegalError):
        play(start(you="2C 3C 4C 5C 8D 8H 8S JH QH KH"), "knock 2C")


@pytest.mark.parametrize("move", ["discard KD", "knock KD"])
def test_the_card_just_taken_cannot_go_back(move):
    hand = play(start(you="2C 3C 4C 5C 6H 7H 8H 9H AS 2D", upcard="KD"), "take")
    assert knocks(hand) == ""
    with pytest.raises(IllegalError, match="just taken"):
        play(hand, move)


def test_a_card_taken_earlier_can_go():
    hand = start(you="2C", upcard="KD", stock="3S 4S")
    hand = play(hand, "take, discard 2C, stock, discard 3S, stock, discard KD")
    assert str(hand.table.pile[-1]) == "KD"
    assert hand.table.pickups(Seat.FIRST) == ()
    assert hand.table.passed(Seat.SECOND) == Cards.parse("2C")


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("QC QD QH 5S 6S 7S 9D 4C 3H 2D AS", "9D"),
        ("2C 3C 4C 8D 8H 8S JH QH KH TD KS", "TD KS"),
        ("3H 4H 5H 6H 7H 9C 9D 9S KC KD KS", "3H 4H 6H 7H"),
    ],
)
def test_which_cards_may_go_face_down(cards, expected):
    assert knocks(holding(cards)) == expected


@pytest.mark.parametrize(("card", "count"), [("3H", 0), ("7H", 0), ("4H", 3), ("6H", 7)])
def test_the_ten_cards_kept_decide_the_outcome(card, count):
    hand = holding("3H 4H 5H 6H 7H 9C 9D 9S KC KD KS")
    result = play(hand, f"knock {card}").result
    assert result.showdown.knocker.count == count
    assert (result.outcome == "gin") == (count == 0)
    assert play(hand, f"discard {card}").result is None


@pytest.mark.parametrize(
    ("upcard", "expected"), [("4D", ""), ("6H", "9S"), ("7H", "9S"), ("KD", "6D 9S"), ("AD", "")]
)
def test_the_oklahoma_upcard_sets_the_limit(upcard, expected):
    assert knocks(holding("2C 3C 4C 8D 8H 8S JH QH KH 6D 9S", upcard, oklahoma=True)) == expected


def test_an_oklahoma_ace_means_gin_only():
    assert knocks(holding("2C 3C 4C 8D 8H 8S JH QH KH AS 9S", "AD", oklahoma=True)) == ""
    assert "9S" in knocks(holding("2C 3C 4C 8D 8H 8S JH QH KH 5C 9S", "AD", oklahoma=True))


@pytest.mark.parametrize(("oklahoma", "multiplier"), [(True, 2), (False, 1)])
def test_an_oklahoma_spade_doubles_even_big_gin(oklahoma, multiplier):
    hand = holding("3H 4H 5H 6H 7H 9C 9D 9S KC KD KS", "2S", oklahoma=oklahoma, big_gin=True)
    result = hand.play(BIG_GIN).result
    assert result.points == (31 + result.showdown.defender.count) * multiplier


def test_big_gin_needs_its_option():
    with pytest.raises(IllegalError, match="Big gin is off"):
        holding("3H 4H 5H 6H 7H 9C 9D 9S KC KD KS").play(BIG_GIN)


def test_a_discard_that_leaves_two_in_the_stock_kills_the_hand():
    hand = draw_until(play(start(), "pass, pass"), 3)
    assert hand.result is None
    hand = draw_until(hand, 2)
    assert (hand.result.outcome, hand.result.winner, legal(hand)) == ("dead", None, ())


def test_a_knock_on_the_last_draw_scores():
    hand = draw_until(play(start(you="2C 3C 4C 5C 8D 8H 8S JH QH KH"), "pass, pass"), 3)
    hand = hand.play(STOCK).play(knock(hand.stock[0]))
    assert (hand.table.stock_size, hand.result.outcome) == (2, "gin")


def test_taking_from_the_pile_for_ever_kills_the_hand():
    hand = start(you="KH", loretta="KD", upcard="KS")
    for card in (["KH", "KD", "KS"] * 17)[:50]:
        assert hand.result is None
        hand = play(hand, f"take, discard {card}")
    assert hand.result.outcome == "dead"


def test_a_hand_is_frozen_and_keeps_its_deck_out_of_logs():
    hand = start(loretta="KD")
    with pytest.raises(FrozenInstanceError):
        hand.cards = ()
    assert "KD" not in repr(hand) + repr(hand.deal) + repr(hand.view(Seat.FIRST))


@pytest.mark.parametrize("seed", range(40))
def test_random_play_accounts_for_every_card(seed):
    for hand in random_positions(seed):
        face_down = [event.card for event in hand.table.history if event.kind is Kind.KNOCK]
        cards = [*hand.cards[0], *hand.cards[1], *hand.table.pile, *hand.stock, *face_down]
        assert sorted(cards) == list(PACK)
    assert hand.table.phase is Phase.OVER
    assert HandState.replay(hand.deal, hand.table.rules, hand.moves) == hand


@pytest.mark.parametrize("seed", range(6))
def test_exactly_the_legal_moves_are_accepted(seed):
    for hand in random_positions(seed):
        allowed = legal(hand)
        for move in EVERY_MOVE:
            if move in allowed:
                hand.play(move)
            else:
                with pytest.raises(IllegalError):
                    hand.play(move)


@pytest.mark.parametrize("seed", range(6))
def test_reshuffling_the_unseen_cards_leaves_the_view_alone(seed):
    for hand in list(random_positions(seed))[:-1]:
        for seat in Seat:
            other = reshuffled(hand, seat, Random(seed))
            assert other.deal != hand.deal
            assert other.view(seat) == hand.view(seat)
