"""Each level plays rated games as a newcomer: `python -m benchmarks.newcomers`.

Every two levels play a pool of real games, on seeds that the ratings were not fitted to. Newcomers
then draw their results from those pools, and are rated by the site's own method until they settle.
"""

import os
from collections.abc import Callable
from itertools import combinations
from random import Random
from statistics import fmean, median

from benchmarks.harness import print_table
from engine.lab.arena import Match, play_match
from engine.lab.standing import ArenaStanding
from engine.loretta import Level, Opponent
from engine.rules import Rules
from games.people.ratings.loretta import nearest_level, rating_of
from games.people.ratings.method import NEWCOMER, SETTLED_LEEWAY, Estimate

FIRST_SEED = 9100
POOL_GAMES = 1200
NEWCOMERS = 400

Shares = dict[tuple[Level, Level], float]
Choice = Callable[[Estimate, Random], Level]
CHOICES: dict[str, Choice] = {
    "The nearest level": lambda estimate, _: nearest_level(estimate),
    "Any level": lambda _, random: random.choice(list(Level)),
}


def play_pool(first: Level, second: Level, seed: int) -> float:
    standing, match = ArenaStanding(), Match(first, second, POOL_GAMES // 2, seed, Rules(), 0)
    for pair in play_match(match, jobs=os.cpu_count() or 1):
        standing.add(pair)
    return standing.share


def play_pools() -> Shares:
    # Against herself, a level wins exactly one game of each mirrored pair.
    shares = {(level, level): 0.5 for level in Level}
    for seed, (first, second) in enumerate(combinations(Level, 2), start=FIRST_SEED):
        shares[first, second] = play_pool(first, second, seed)
        shares[second, first] = 1 - shares[first, second]
    return shares


def settle(level: Level, choose: Choice, shares: Shares, random: Random) -> tuple[int, float]:
    """How many games it takes, and the rating by then."""
    estimate, games = NEWCOMER, 0
    while not estimate.is_settled:
        against = choose(estimate, random)
        won = random.random() < shares[level, against]
        estimate, games = estimate.after(rating_of(Opponent.latest(against)), won=won), games + 1
    return games, estimate.mean


def measure(level: Level, choice: str, shares: Shares) -> list[object]:
    random, fixed = Random(f"{level} {choice}"), rating_of(Opponent.latest(level)).points
    settled = [settle(level, CHOICES[choice], shares, random) for _ in range(NEWCOMERS)]
    games, misses = [count for count, _ in settled], [rating - fixed for _, rating in settled]
    return [
        level.title(),
        choice,
        f"{median(games):.0f} ({min(games)} to {max(games)})",
        f"{fmean(misses):+.0f}",
        f"{fmean(abs(miss) <= SETTLED_LEEWAY for miss in misses):.1%}",
        f"{max(map(abs, misses)):.0f}",
    ]


def main() -> None:
    shares = play_pools()
    print_table(
        ["Player", "Against", "Won"],
        [
            (first, second, f"{shares[first, second]:.1%}")
            for first, second in combinations(Level, 2)
        ],
    )
    print_table(
        ["Newcomer", "Plays", "Games to settle", "Mean error", "Within 75", "Worst error"],
        [measure(level, choice, shares) for choice in CHOICES for level in Level],
    )


if __name__ == "__main__":
    main()
