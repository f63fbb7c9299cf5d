"""Where the evaluator is wrong on average, as found by playing hands out.

`python -m benchmarks.review_fit` fits these tables again, as new weights need.
"""

from bisect import bisect

from engine.coach.review.advice import Advice

# She trains against weak players too, so she expects too much from a strong one.
VALUES = (-20, -10, 0, 10, 20, 40)
CORRECTIONS = (-1.7, -2.1, -1.4, -0.7, 0.4, -1.0)
# The move that looks best is the one most likely to be overrated, so its lead is too large, by
# about as many points whatever its size. She also overrates waiting, which a knock's lead hides.
OVERSTATED = {
    Advice.TAKE_MELD: -0.5,
    Advice.TAKE_HIGH: 2.4,
    Advice.TAKE_LOW: 1.0,
    Advice.LEAVE: 1.1,
    Advice.OTHER_CARD: 0.3,
    Advice.KNOCK: -0.7,
    Advice.PLAY_ON: 1.8,
}
# A small lead changes by no more than this share of itself, so that it stays a lead.
_MAX_CHANGE = 0.75


def shares(value: float) -> list[float]:
    """How much each of `CORRECTIONS` applies: a straight line between the two nearest."""
    above = min(max(bisect(VALUES, value), 1), len(VALUES) - 1)
    low, high = VALUES[above - 1], VALUES[above]
    along = min(max((value - low) / (high - low), 0), 1)
    return [{low: 1 - along, high: along}.get(knot, 0) for knot in VALUES]


def correction(value: float) -> float:
    """What to add to a position's value, in points before any doubling."""
    return sum(share * points for share, points in zip(shares(value), CORRECTIONS, strict=True))


def true_loss(seeming: float, advice: Advice) -> float:
    """What a move loses to the best, given what it seems to. Both are before any doubling."""
    most = seeming * _MAX_CHANGE
    return seeming - max(-most, min(OVERSTATED[advice], most))
