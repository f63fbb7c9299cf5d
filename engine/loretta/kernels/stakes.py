"""What a hand's points are worth to someone who wants the game, not the points."""

from typing import Annotated, Any, TypeAlias

import numpy as np

from engine.loretta.kernels.compiler import blank, kernel
from engine.loretta.kernels.position import Position
from engine.rules import TARGETS

_MOST_NEEDED = max(TARGETS)
_LARGEST_HAND = 90
_TYPICAL_HAND = 30
_MOST_WORTH = 120.0
_SAMPLE_RESULTS = (-60, -35, -20, -12, -4, 4, 12, 20, 35, 60)

RACE = np.dtype([("chance", "f8", (_MOST_NEEDED + 1, _MOST_NEEDED + 1))])
"""The chance of reaching the target first, by the points each side needs."""
Race: TypeAlias = Annotated[Any, RACE]


@kernel
def _chance_after(race: Race, need: int, their_need: int, points: int) -> float:
    return float(race.chance[max(need - max(points, 0), 0), max(their_need + min(points, 0), 0)])


@kernel
def _fill(race: Race) -> None:
    """Equal players, whose hands are won by 23 points on average, with a long tail."""
    for their_need in range(_MOST_NEEDED + 1):
        race.chance[0, their_need] = 1
    for need in range(1, _MOST_NEEDED + 1):
        for their_need in range(1, _MOST_NEEDED + 1):
            total, weights, tail = 0.0, 0.0, 1.0
            for points in range(1, _LARGEST_HAND):
                tail *= 0.925
                won = _chance_after(race, need, their_need, points)
                lost = _chance_after(race, need, their_need, -points)
                total += (points + 4) * tail * (won + lost)
                weights += (points + 4) * tail * 2
            race.chance[need, their_need] = total / weights


@kernel
def worth(race: Race, need: int, their_need: int, multiplier: int, points: int) -> float:
    """The change in the chance of winning, scaled so that an ordinary hand is worth its points."""
    swing = _TYPICAL_HAND * multiplier
    rise = _chance_after(race, need, their_need, swing) - _chance_after(
        race, need, their_need, -swing
    )
    change = _chance_after(race, need, their_need, points * multiplier)
    change -= race.chance[need, their_need]
    return float(max(-_MOST_WORTH, min(change * 2 * _TYPICAL_HAND / rise, _MOST_WORTH)))


@kernel
def set_stakes(position: Position, race: Race, need: int, their_need: int, multiplier: int) -> None:
    """Tells the evaluator how far some results' worth is from their points."""
    for index, points in enumerate(_SAMPLE_RESULTS):
        bend = worth(race, need, their_need, multiplier, points) - points
        position.stakes[index] = bend / (12 + abs(points) / 3)
    for index, needed in enumerate((need, their_need)):
        position.stakes[10 + index] = max(0, 1 - needed / multiplier / 20)
        position.stakes[12 + index] = max(0, 1 - needed / multiplier / 50)


EVEN_RACE = blank(RACE)
_fill(EVEN_RACE)
