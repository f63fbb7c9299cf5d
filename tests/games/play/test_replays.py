from random import Random

from engine.cards import format_cards
from engine.hand import Hand as HandState
from engine.seats import Seat
from games.models import Game, Hand
from games.play.replays import replayed
from tests.engine.positions import random_positions


def test_a_position_never_depends_on_what_was_replayed_before_it():
    """Two plays of one deal are asked for in any order and to any length, as after Undo."""
    random, (*_, first) = Random(1), random_positions(1)
    deal, rules = first.deal, first.table.rules
    second = HandState.start(deal, rules)
    while not second.result:
        second = second.play(random.choice(second.view(second.table.turn).legal_moves()))
    game = Game(oklahoma=rules.oklahoma, big_gin=rules.big_gin, target=rules.target)
    hand = Hand(game=game, deck=format_cards(deal.deck), dealer=deal.dealer)
    for _ in range(200):
        moves, seat = random.choice([first, second]).moves, random.choice(list(Seat))
        moves = moves[: random.randint(0, len(moves))]
        expected = HandState.replay(deal.seen_from(seat), rules, moves)
        assert replayed(hand, list(map(str, moves)), seat) == expected
