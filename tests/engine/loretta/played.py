"""Hands played by Loretta herself, and gin outs found the slow, obvious way."""

from functools import cache
from random import Random

from engine.deal import Deal
from engine.hand import HandState
from engine.loretta import Opponent
from engine.melds import deadwood_after_each
from engine.rules import TARGETS, Rules
from engine.seats import Seat
from tests.engine.positions import deal, play


@cache
def played(level, seed):
    """Each position of a hand between two of her, under random rules, with the game's scores.

    `level` may name a version too.
    """
    random, opponent = Random(seed), Opponent.parse(str(level))
    rules = Rules(random.random() < 0.4, random.random() < 0.5, random.choice(TARGETS))
    scores = (random.randrange(rules.target), random.randrange(rules.target))
    hands = [HandState.start(Deal.shuffled(random, random.choice(list(Seat))), rules)]
    while (hand := hands[-1]).result is None:
        hands.append(hand.play(opponent.choose(hand.view(hand.table.turn, scores))))
    return hands, scores


def decisions(level, seeds):
    """Each view she was given in those hands, and her move."""
    for seed in seeds:
        hands, scores = played(level, seed)
        for hand, move in zip(hands, hands[-1].moves, strict=False):
            yield hand.view(hand.table.turn, scores), move


def last_draw():
    """The last turn of a hand in which both players threw back every card they drew."""
    hand = play(HandState.start(deal(), Rules()), "pass, pass")
    while hand.table.stock_size > 3:
        hand = play(hand, f"stock, discard {hand.stock[0]}")
    return play(hand, "stock")


def live_gin_outs(kept, view):
    return [card for card in view.unseen if 0 in deadwood_after_each(kept.plus(card)).values()]
