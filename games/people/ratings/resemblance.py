"""Which level a player's accuracy is nearest. It tells in tens of hands what a rating cannot."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from engine.loretta import Level

# Each level's own mean accuracy, from `python -m benchmarks.resemblance`.
ACCURACY = {Level.EASY: 75.9, Level.STANDARD: 86.5, Level.EXPERT: 97.5, Level.MASTER: 99.9}
MIN_HANDS = 20
MAX_HANDS = 100


class Resemblance(NamedTuple):
    hands: int
    accuracy: float
    leeway: float
    """The 95% interval of the mean."""

    @property
    def level(self) -> Level:
        return _nearest(self.accuracy)

    @property
    def lowest(self) -> Level:
        return _nearest(self.accuracy - self.leeway)

    @property
    def highest(self) -> Level:
        return _nearest(self.accuracy + self.leeway)


def resemblance(accuracies: Sequence[float]) -> Resemblance | None:
    """Of the latest hands, which come last. None if there are too few to tell."""
    latest = accuracies[-MAX_HANDS:]
    if len(latest) < MIN_HANDS:
        return None
    return Resemblance(len(latest), fmean(latest), 1.96 * stdev(latest) / math.sqrt(len(latest)))


def _nearest(accuracy: float) -> Level:
    return min(ACCURACY, key=lambda level: abs(ACCURACY[level] - accuracy))
