"""What the reviews of a player's latest hands add up to."""

import math
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from statistics import fmean, stdev
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from engine.coach.review import COMPARABLE, Fault
from engine.coach.review.grades import accuracy
from games.models import Chair, Hand, Player
from games.people.ratings.resemblance import ACCURACY, MIN_HANDS, Resemblance, resemblance
from games.study.review.errors import Error, from_column
from games.study.review.queries import reviews_for
from games.study.stats.presenters import over_time
from games.support.charts import Chart, Series

LATEST = 500
"""Older hands say little about how someone plays now, and would slow the page."""
BATCH = 20
"""How many hands one request has reviewed."""
LEAST_WINDOW = 10
_COLUMNS = (
    *("hand", "hand__game", "hand__number", "hand__finished_at", "is_assisted"),
    *("version", "errors", "lost", "counted", "deal", "draws"),
)


class Reviewed(NamedTuple):
    finished_at: datetime
    accuracy: float
    luck: float
    errors: list[Error]
    is_comparable: bool = True
    """With Loretta's levels: played without Undo or Hint, and reviewed by today's evaluator."""


class Cost(NamedTuple):
    fault: Fault
    times: int
    points: float
    share: int
    """A percentage of the costliest fault's points."""


@dataclass(frozen=True)
class ReviewProgress:
    hands: list[Reviewed]
    """Oldest first."""
    waiting: list[int]
    """The ids of hands with no review by today's evaluator, latest first."""
    levels = ACCURACY
    fewest_to_compare = MIN_HANDS

    @property
    def next_batch(self) -> list[int]:
        return self.waiting[:BATCH]

    @property
    def accuracy(self) -> float:
        return fmean(hand.accuracy for hand in self.hands)

    @property
    def luck(self) -> float:
        return fmean(hand.luck for hand in self.hands)

    @cached_property
    def leeway(self) -> float | None:
        """How far from 0 chance keeps the mean luck, 19 times in 20. A few hands cannot say."""
        if len(self.hands) < LEAST_WINDOW:
            return None
        return 1.96 * stdev(hand.luck for hand in self.hands) / math.sqrt(len(self.hands))

    @cached_property
    def comparable(self) -> list[float]:
        return [hand.accuracy for hand in self.hands if hand.is_comparable]

    @cached_property
    def resemblance(self) -> Resemblance | None:
        return resemblance(self.comparable)

    def accuracy_chart(self) -> Chart:
        dates, line = self._running_mean("accuracy")
        return Chart("Accuracy over time", "Date", dates, lines=[line], top=100)

    def luck_chart(self) -> Chart:
        dates, line = self._running_mean("luck")
        return Chart("Luck over time", "Date", dates, lines=[line])

    def errors(self, fault: Fault) -> list[Error]:
        return [error for hand in self.hands for error in hand.errors if error.fault == fault]

    def costs(self) -> list[Cost]:
        """What each kind of error has cost, the costliest first."""
        losses = {fault: [error.loss for error in self.errors(fault)] for fault in Fault}
        most = max(map(sum, losses.values()))
        costs = [
            Cost(fault, len(each), sum(each), round(100 * sum(each) / most))
            for fault, each in losses.items()
            if each
        ]
        return sorted(costs, key=lambda cost: -cost.points)

    def _running_mean(self, figure: str) -> tuple[list[str], Series]:
        samples = [(hand.finished_at, getattr(hand, figure)) for hand in self.hands]
        dates, means, window = over_time(samples, LEAST_WINDOW)
        return dates, Series(f"Average of the last {window} hands", means)


def progress(hands: QuerySet[Hand], player: Player) -> ReviewProgress:
    # Chosen first, so that the reviews of all the older hands are never read.
    latest = list(hands.order_by("-finished_at", "-pk").values_list("pk", flat=True)[:LATEST])
    reviews = reviews_for(player).filter(hand__in=latest).order_by("hand__finished_at", "hand")
    aided = Chair.objects.filter(game=OuterRef("hand__game"), seat=OuterRef("seat"), assisted=True)
    rows = reviews.annotate(is_assisted=Exists(aided)).values_list(*_COLUMNS, named=True)
    current = {row.hand for row in rows if row.version in COMPARABLE}
    return ReviewProgress(list(map(_reviewed, rows)), [pk for pk in latest if pk not in current])


def _reviewed(row: Any) -> Reviewed:
    return Reviewed(
        finished_at=row.hand__finished_at,
        accuracy=accuracy(row.lost, row.counted),
        luck=row.deal + row.draws,
        errors=from_column(row.hand__game, row.hand__number, row.errors),
        is_comparable=row.version in COMPARABLE and not row.is_assisted,
    )
