"""The mix of rules, scores and opponents that Loretta trains against."""

from typing import Any

import numpy as np

from engine.cards import PACK
from engine.loretta.kernels.sparring import AT_ONCE, BY_THE_RULE, GIN_ONLY, WHEN_BEST
from engine.loretta.kernels.turns import BOUT
from engine.rules import HAND_SIZE, TARGETS, Rules

OKLAHOMA = 0.22
BIG_GIN = 0.3
FOR_POINTS = 0.08
# The share of hands in which one seat plays for its count, without the evaluator.
COUNTER = 0.27
# How each kind of player knocks.
EVALUATOR_HABITS = {WHEN_BEST: 0.56, BY_THE_RULE: 0.14, AT_ONCE: 0.26, GIN_ONLY: 0.04}
COUNTER_HABITS = {AT_ONCE: 0.8, BY_THE_RULE: 0.15, GIN_ONLY: 0.05}
# The share of evaluators whose choices waver, so that the second-best moves are tried too.
WAVERING = 0.5
# The share of hands that the evaluator wins against a player for the count.
_UPPER_HAND = 0.6


def random_bouts(random: np.random.Generator, count: int) -> Any:
    bouts = np.zeros(count, BOUT)
    bouts["deck"] = random.permuted(np.tile(np.arange(52), (count, 1)), axis=1)
    _set_rules(bouts, random)
    counter_seat = np.where(random.random(count) < COUNTER, random.integers(2, size=count), -1)
    for_points = random.random(count) < FOR_POINTS
    needs = _needs(random, np.array([0.5, 1 - _UPPER_HAND, _UPPER_HAND])[counter_seat + 1])
    for seat, players in enumerate((bouts["leader"], bouts["dealer"])):
        _set_habits(players, random, evaluates=counter_seat != seat)
        players["need"] = np.where(for_points, 0, needs[seat])
    return bouts


def _needs(random: np.random.Generator, leader_wins: Any) -> Any:
    """The points each seat needs, at a random hand of a made-up game. Most scores are low."""
    count, hands = len(leader_wins), 40
    points = np.ceil(random.gamma(2.2, 11, (hands, count))).astype(int)
    points[0] = 0
    won = random.random((hands, count)) < leader_wins
    scores = np.cumsum([points * won, points * ~won], axis=1)
    needs = random.choice(TARGETS, count, p=(0.78, 0.16, 0.06)) - scores
    played = (needs > 0).all(axis=0).sum(axis=0)
    return needs[:, random.integers(played), np.arange(count)]


def _set_rules(bouts: Any, random: np.random.Generator) -> None:
    rules = [Rules(oklahoma=bool(on)) for on in random.random(len(bouts)) < OKLAHOMA]
    upcards = [PACK[card] for card in bouts["deck"][:, 2 * HAND_SIZE]]
    bouts["limit"] = list(map(Rules.knock_limit, rules, upcards))
    bouts["multiplier"] = list(map(Rules.multiplier, rules, upcards))
    bouts["big_gin"] = random.random(len(bouts)) < BIG_GIN


def _set_habits(players: Any, random: np.random.Generator, evaluates: Any) -> None:
    count = len(players)
    habits = [
        random.choice(list(shares), count, p=list(shares.values()))
        for shares in (EVALUATOR_HABITS, COUNTER_HABITS)
    ]
    players["evaluates"], players["knocks"] = evaluates, np.where(evaluates, *habits)
    players["per_out"] = random.uniform(-2.5, 2.5, count).clip(0)
    players["noise"] = ~evaluates | (random.random(count) < WAVERING)
    players["dice"] = random.integers(2**63, size=count)
