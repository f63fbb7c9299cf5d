"""Tries a file of weights against a Master, hand by hand, in the compiled rules.

Both hands of a pair have the same cards, rules and score, so this tells two sets of weights apart
sooner than the arena can. It leaves out Master's search: the arena has the last word.
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np

from engine.lab.bouts import random_bouts
from engine.loretta import Level, Opponent, weights
from engine.loretta.kernels.sparring import WHEN_BEST
from engine.loretta.kernels.stakes import EVEN_RACE
from engine.loretta.kernels.turns import duel

PAIRS_AT_A_TIME = 500
MASTERS = {str(each): each for each in Opponent.every() if each.level is Level.MASTER}


def leads(first: Any, second: Any, random: np.random.Generator) -> Any:
    """The points a hand by which `first` came out ahead, in each of a batch of pairs."""
    bouts = random_bouts(random, PAIRS_AT_A_TIME)
    for players in (bouts["leader"], bouts["dealer"]):
        players["evaluates"], players["knocks"], players["noise"] = True, WHEN_BEST, 0
    leading = np.array([duel(first, second, bout, EVEN_RACE) for bout in bouts.copy()])
    dealing = np.array([duel(second, first, bout, EVEN_RACE) for bout in bouts])
    return (leading - dealing) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("master", choices=MASTERS)
    parser.add_argument("--pairs", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    first, second = weights.load(options.weights), MASTERS[options.master].evaluator()
    random, batches = np.random.default_rng(options.seed), max(1, options.pairs // PAIRS_AT_A_TIME)
    points = np.concatenate([leads(first, second, random) for _ in range(batches)])
    margin = 1.96 * points.std() / len(points) ** 0.5
    print(f"{points.mean():+.2f} ± {margin:.2f} points a hand (95%) over {len(points):,} pairs")


if __name__ == "__main__":
    main()
