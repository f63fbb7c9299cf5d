"""The evaluator trains against weak players too, so it expects too much from a strong one.

`python -m benchmarks.review_fit` fits the corrections again, as new weights need.
"""

from bisect import bisect

VALUES = (-20, -10, 0, 10, 20, 40)
CORRECTIONS = (-4.4, -2.4, -2.7, -1.8, -2.6, -1.3)


def shares(value: float) -> list[float]:
    """How much each of `CORRECTIONS` applies: a straight line between the two nearest."""
    above = min(max(bisect(VALUES, value), 1), len(VALUES) - 1)
    low, high = VALUES[above - 1], VALUES[above]
    along = min(max((value - low) / (high - low), 0), 1)
    return [{low: 1 - along, high: along}.get(knot, 0) for knot in VALUES]


def correction(value: float) -> float:
    """What to add to a position's value, in points before any doubling."""
    return sum(share * points for share, points in zip(shares(value), CORRECTIONS, strict=True))
