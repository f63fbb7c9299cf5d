from dataclasses import replace
from statistics import fmean

import pytest

from engine.cards import PACK, Cards
from engine.coach.kernels.playout import redeal
from engine.coach.playouts import MASTER, likely_hands, play_out
from engine.deal import Deal
from engine.errors import GinError
from engine.hand import HandState
from engine.lab.arena import play_hand
from engine.loretta import Level, Opponent, master
from engine.loretta.evaluator import beliefs
from engine.melds import deadwood
from engine.moves import BIG_GIN, PASS, STOCK, TAKE, Move
from engine.rules import Rules
from engine.seats import Seat
from tests.engine.loretta.played import played
from tests.engine.positions import deal, holding

ONE_FROM_GIN = HandState.start(deal("2C 3C 4C 8D 8H 8S JH QH KH 9D", upcard="TH"), Rules())


def midway(seeds):
    """A position from the middle of each of some hands."""
    hands = (played(Level.EXPERT, seed)[0] for seed in seeds)
    return [positions[len(positions) * 2 // 3] for positions in hands]


def with_stock(hand, stock):
    deck = (*(card for card in PACK if card not in stock), *stock)
    return replace(hand, deal=Deal(deck, hand.deal.dealer))


def finished(hand, move, stock, player):
    """At the real table. As in a playout, a take sends the top of the stock to the bottom."""
    while True:
        hand = with_stock(hand, stock).play(move)
        if move in (STOCK, TAKE):
            stock = [*stock[1:], *stock[: move == TAKE]]
        if hand.result:
            return hand.result
        # The deck no longer tells what was drawn, which Master does not ask.
        move = player.choose(hand.view(hand.table.turn))


@pytest.mark.parametrize("player", [Opponent(Level.MASTER, 1), MASTER], ids=str)
def test_a_playout_ends_as_the_hand_would_at_the_real_table(player, monkeypatch):
    stocks = []

    def noting_the_stock(bout, theirs, dice):
        redeal(bout, theirs, dice)
        stocks.append([PACK[card] for card in bout["deck"]])

    monkeypatch.setattr("engine.coach.playouts.redeal", noting_the_stock)
    monkeypatch.setattr(master, "CLOSE", 0)
    for seed, hand in enumerate(midway(range(16))):
        seat = hand.table.turn
        view, theirs = hand.view(seat), hand.cards[seat.other]
        moves = view.legal_moves()[-2:]
        points = play_out(view, moves, [theirs], seed=seed, master=player, for_the_game=True)
        stock = stocks[-1][-hand.table.stock_size :]
        assert Cards.of(stock) == Cards.of(hand.stock)
        for move in moves:
            assert points[move] == [finished(hand, move, stock, player).points_for(seat)]


def test_big_gin_and_gin_score_as_the_rules_say():
    hand = holding("3H 4H 5H 6H 7H 9C 9D 9S KC KD KS", "2S", oklahoma=True, big_gin=True)
    moves = BIG_GIN, Move.parse("knock 3H")
    points = play_out(hand.view(Seat.FIRST), moves, [hand.cards[Seat.SECOND]])
    assert points == {move: [hand.play(move).result.points] for move in moves}


@pytest.mark.parametrize("options", [{}, {"turns": 2}, {"turns": 3}])
def test_leaving_gin_on_the_pile_loses_points_however_far_it_is_played(options):
    view = ONE_FROM_GIN.view(Seat.FIRST)
    points = play_out(view, (TAKE, PASS), likely_hands(view, 20), **options)
    assert fmean(points[TAKE]) > fmean(points[PASS]) + 10 > 10


def test_the_seed_alone_decides_the_hands_and_the_shuffles():
    view = ONE_FROM_GIN.view(Seat.FIRST)
    hands = likely_hands(view, 8)
    assert hands == likely_hands(view, 8) != likely_hands(view, 8, seed=1)
    again = [play_out(view, [PASS], hands, seed=seed) for seed in (0, 0, 1)]
    assert again[0] == again[1] != again[2]


def test_likely_hands_hold_each_card_about_as_often_as_she_believes():
    for hand in midway(range(3)):
        view = hand.view(hand.table.turn)
        hands = likely_hands(view, 2000)
        assert all(len(one) == 10 and one - view.unseen == view.opponent_known for one in hands)
        chances = beliefs(view, MASTER.evaluator())
        gaps = [abs(fmean(card in one for one in hands) - chances[card]) for card in chances]
        # Around her pickups, the belief's chances need not fit any set of whole hands exactly.
        assert fmean(gaps) < 0.015


def test_likely_hands_have_as_many_melds_as_real_ones():
    guessed, real = [], []
    for seed in range(60):
        start = HandState.start(Deal.from_seed(f"guess {seed}", Seat(seed % 2)), Rules())
        positions = list(play_hand(start, (MASTER.choose, MASTER.choose), (0, 0)).positions())
        hand = positions[min(24, len(positions) - 2)]
        guessed += map(deadwood, likely_hands(hand.view(hand.table.turn), 10))
        real.append(deadwood(hand.cards[hand.table.turn.other]))
    assert fmean(guessed) == pytest.approx(fmean(real), abs=4)


def test_what_a_kernel_could_not_survive_is_refused():
    view, hers = ONE_FROM_GIN.view(Seat.FIRST), ONE_FROM_GIN.cards[Seat.SECOND]
    with pytest.raises(GinError, match="legal move"):
        play_out(view, [STOCK], [hers])
    for cards in (view.cards, hers.minus(min(hers))):
        with pytest.raises(GinError, match="cannot hold"):
            play_out(view, [PASS], [cards])
    with pytest.raises(GinError, match="easy@1 has no weights"):
        likely_hands(view, 1, master=Opponent.parse("easy"))
