"""From points lost to a grade for a decision, and to an accuracy for many."""

from enum import StrEnum
from math import exp


class Grade(StrEnum):
    BEST = "best"
    FINE = "fine"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_error(self) -> bool:
        return self not in (Grade.BEST, Grade.FINE)


# The least loss that earns each grade, in points before any doubling.
MIN_LOSS = {
    Grade.BEST: 0.0,
    Grade.FINE: 0.1,
    Grade.INACCURACY: 1.5,
    Grade.MISTAKE: 3.0,
    Grade.BLUNDER: 6.0,
}
# The loss per decision that brings accuracy down to 37.
ACCURACY_SCALE = 3.0


def grade_of(loss: float) -> Grade:
    return [grade for grade, least in MIN_LOSS.items() if loss >= least][-1]


def accuracy(lost: float, decisions: int) -> float:
    return 100 * exp(-lost / decisions / ACCURACY_SCALE) if decisions else 100.0
