"""Weng and Lin's Bradley-Terry rating, on Elo's scale: 400 points are odds of ten to one.

Stored ratings were made with these figures, and the audit makes them again. Never alter one.
"""

import math
from typing import NamedTuple, Protocol

from openskill.models import BradleyTerryFull

POINTS_PER_LOG_ODDS = 400 / math.log(10)
DRIFT = 3.0
"""How far a player's strength may move in one game. Without it a rating would set hard."""
SETTLED_LEEWAY = 75

_MODEL = BradleyTerryFull(
    beta=POINTS_PER_LOG_ODDS / math.sqrt(2),
    tau=DRIFT,
    # The library's default holds the uncertainty up, and would take thousands of games to settle.
    gamma=lambda *_: 1.0,
    # So a rating that has settled stays settled.
    limit_sigma=True,
)


class Stored(Protocol):
    @property
    def mean(self) -> float: ...
    @property
    def deviation(self) -> float: ...


class Estimate(NamedTuple):
    """What the results so far say of a player's strength."""

    mean: float
    deviation: float

    def __str__(self) -> str:
        return f"{self.points}" if self.is_settled else f"{self.points}?"

    @staticmethod
    def of(row: Stored) -> "Estimate":
        return Estimate(row.mean, row.deviation)

    @property
    def points(self) -> int:
        return round(self.mean)

    @property
    def leeway(self) -> int:
        """The true strength is this near, 19 times in 20."""
        return round(1.96 * self.deviation)

    @property
    def bottom(self) -> int:
        """The bottom of the interval. The standings go by it, so that luck does not lead them."""
        return self.points - self.leeway

    @property
    def is_settled(self) -> bool:
        return self.leeway <= SETTLED_LEEWAY

    def after(self, opponent: "Estimate", *, won: bool) -> "Estimate":
        sides = [[_MODEL.rating(*self)], [_MODEL.rating(*opponent)]]
        (own,), _ = _MODEL.rate(sides, ranks=[1, 2] if won else [2, 1])
        return Estimate(own.mu, own.sigma)


NEWCOMER = Estimate(1500, 200)
