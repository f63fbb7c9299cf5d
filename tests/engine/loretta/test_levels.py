from dataclasses import replace
from functools import partial

import pytest

from engine.errors import IllegalError
from engine.hand import HandState
from engine.lab.arena import play_hand
from engine.loretta import Level, choose
from engine.loretta.conduct import PILE_PATIENCE
from engine.moves import BIG_GIN, STOCK, TAKE, Kind, Move, discard
from engine.rules import Rules
from engine.seats import Seat
from tests.engine.loretta.played import decisions
from tests.engine.positions import deal, holding, play, random_positions

every_level = pytest.mark.parametrize("level", Level)
ALL_MELDED = "3H 4H 5H 6H 7H 9C 9D 9S KC KD KS"


def move_of(level, hand):
    return choose(level, hand.view(hand.table.turn))


def offered(cards, upcard):
    return HandState.start(deal(cards, upcard=upcard), Rules())


@every_level
def test_her_move_is_legal_wherever_careless_play_leaves_her(level):
    for seed in range(25):
        for hand in random_positions(seed):
            if hand.result is None:
                assert move_of(level, hand) in hand.view(hand.table.turn).legal_moves()


@every_level
def test_she_has_no_move_out_of_turn(level):
    with pytest.raises(IllegalError, match="no move"):
        choose(level, offered("", "").view(Seat.SECOND))


@every_level
def test_she_takes_big_gin_when_it_is_on_and_gin_when_it_is_not(level):
    assert move_of(level, holding(ALL_MELDED, big_gin=True)) == BIG_GIN
    assert move_of(level, holding(ALL_MELDED)) in {Move.parse("knock 3H"), Move.parse("knock 7H")}


@every_level
def test_she_obeys_the_oklahoma_limit(level):
    hand = holding("2C 3C 4C 8D 8H 8S JH QH KH 6D 9S", upcard="4D", oklahoma=True)
    assert move_of(level, hand).kind is Kind.DISCARD


@every_level
def test_she_takes_a_card_that_completes_a_set(level):
    assert move_of(level, offered("8S 8D 2C 4H 6C JH KS QD AS 3D", "8C")) == TAKE


@every_level
def test_she_leaves_the_pile_alone_after_a_long_run_of_takes(level):
    hand = play(offered("8S 8D 2C 4H 6C JH KS QD AS 3D", "8C"), "pass, take")
    thrown = next(card for card in hand.cards[Seat.SECOND] if card != hand.table.upcard)
    view = hand.play(discard(thrown)).view(Seat.FIRST)
    table = view.table._replace(pile=(hand.table.upcard,), pile_draws=PILE_PATIENCE)
    assert choose(level, replace(view, table=table)) == STOCK


@every_level
def test_an_opponent_who_always_takes_cannot_stall_the_hand(level):
    def magpie(view):
        return TAKE if TAKE in view.legal_moves() else view.legal_moves()[0]

    for seed in range(10):
        start = next(random_positions(seed))
        hand = play_hand(start, (magpie, partial(choose, level)), (0, 0))
        assert max(each.table.pile_draws for each in hand.positions()) <= PILE_PATIENCE + 1


def test_easy_knocks_at_once():
    chances = [
        move
        for view, move in decisions(Level.EASY, range(20))
        if any(legal.kind is Kind.KNOCK for legal in view.legal_moves())
    ]
    assert chances
    assert all(move.kind is not Kind.DISCARD for move in chances)


def test_easy_clings_to_a_high_pair():
    hand = holding("KC KD 2C 3C 4C 9H 7S 5D AH 3S 6H")
    assert move_of(Level.EASY, hand) == Move.parse("discard 9H")


def test_easy_misses_the_middle_of_a_run_and_standard_does_not():
    hand = offered("7S 9S 2C 4H 6C JH KS QD AS 3D", "8S")
    assert move_of(Level.EASY, hand) == Move.parse("pass")
    assert move_of(Level.STANDARD, hand) == TAKE


def test_standard_keeps_flexible_cards_over_a_lone_one():
    hand = holding("2C 3C 4C JD QD KD 7H 8H 8S 6C AS", upcard="KS")
    assert move_of(Level.STANDARD, hand) == Move.parse("discard 6C")


@pytest.mark.parametrize(("pickup", "thrown"), [("KH", "JS"), ("TS", "KC")])
def test_standard_does_not_feed_a_pickup(pickup, thrown):
    start = deal("KC JS 2C 3C 4C 7D 5H AH 3S 6S", "9D", upcard=pickup, stock="2D")
    hand = play(HandState.start(start, Rules()), "pass, take, discard 9D, stock")
    assert move_of(Level.STANDARD, hand) == Move.parse(f"discard {thrown}")


def test_master_sometimes_plays_on_where_the_printed_rule_would_knock():
    assert any(
        move.kind is Kind.DISCARD and choose(Level.EXPERT, view).kind is Kind.KNOCK
        for view, move in decisions(Level.MASTER, range(40))
    )


def test_master_knocks_for_the_game_with_a_hand_she_would_otherwise_hold():
    view = holding("2C 3C 4C 8S 8D 8H JD QD KD 6S KH", upcard="9H").view(Seat.FIRST)
    assert choose(Level.MASTER, view).kind is Kind.DISCARD
    assert choose(Level.MASTER, replace(view, score=95, opponent_score=95)).kind is Kind.KNOCK


@pytest.mark.parametrize("level", Level)
def test_only_master_plays_to_the_score(level):
    changed = any(
        choose(level, replace(view, score=view.opponent_score, opponent_score=view.score)) != move
        for view, move in decisions(level, range(12))
    )
    assert changed == (level is Level.MASTER)
