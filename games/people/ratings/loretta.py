"""Loretta's ratings, which no game moves. They hold the scale still for everyone else."""

from engine.loretta import Level, Opponent
from games.people.ratings.method import Estimate

# From `python -m benchmarks.fit_ratings`. Stored ratings rest on them, so never alter a line.
RATINGS = {
    "easy@1": 1278,
    "standard@1": 1500,
    "expert@1": 1592,
    "expert@2": 1592,
    "master@1": 1634,
    "master@2": 1655,
    "master@3": 1655,
}


def rating_of(loretta: Opponent) -> Estimate:
    return Estimate(RATINGS[str(loretta)], 0)


def level_ratings() -> dict[Level, int]:
    """Of the versions that a new game gets."""
    return {level: rating_of(Opponent.latest(level)).points for level in Level}


def nearest_level(estimate: Estimate) -> Level:
    """The one whose games say most about that player."""
    ratings = level_ratings()
    return min(ratings, key=lambda level: abs(ratings[level] - estimate.mean))
