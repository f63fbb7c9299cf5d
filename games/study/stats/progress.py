"""What the reviews of a player's latest hands add up to."""

import math
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from itertools import groupby, islice
from statistics import fmean, stdev, variance
from typing import Any, NamedTuple

from django.utils import dateformat, timezone

from engine.coach.review import COMPARABLE, Fault
from engine.coach.review.grades import accuracy
from games.study.filters import GameFilter
from games.study.review.errors import Error, costliest, from_column
from games.study.review.queries import reviews_for, worth_reviewing
from games.study.stats.presenters import over_time
from games.support.charts import Chart, Series

LATEST = 500
"""Older hands say little about how someone plays now, and would slow the page."""
BATCH = 20
"""How many hands one request has reviewed."""
LEAST_WINDOW = 10
MAX_RECENT = 50
"""How many hands show a player's present form."""
DAYS_SHOWN = 2
_COLUMNS = (
    *("hand", "hand__game", "hand__number", "hand__finished_at"),
    *("version", "errors", "lost", "counted", "deal", "draws"),
)


class Reviewed(NamedTuple):
    finished_at: datetime
    accuracy: float
    luck: float
    errors: list[Error]


class Trend(NamedTuple):
    """The accuracy of the most recent hands, beside that of as many before them."""

    hands: int
    accuracy: float
    change: int | None
    """0 if chance could explain it, and None if there are too few hands to compare."""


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
    def trend(self) -> Trend:
        accuracies = [hand.accuracy for hand in self.hands]
        size = min(len(accuracies) // 2, MAX_RECENT)
        if size < LEAST_WINDOW:
            return Trend(len(accuracies), self.accuracy, None)
        recent, earlier = accuracies[-size:], accuracies[-2 * size : -size]
        change = fmean(recent) - fmean(earlier)
        leeway = 1.96 * math.sqrt((variance(recent) + variance(earlier)) / size)
        return Trend(size, fmean(recent), round(change) if abs(change) > leeway else 0)

    def worst_by_day(self) -> list[tuple[str, Error]]:
        """Gives the costliest error of each of the last few days that had one."""
        faulty = (hand for hand in reversed(self.hands) if hand.errors)
        days = groupby(faulty, lambda hand: timezone.localdate(hand.finished_at))
        return [
            (_in_words(day), costliest(error for hand in hands for error in hand.errors)[0])
            for day, hands in islice(days, DAYS_SHOWN)
        ]

    def accuracy_chart(self) -> Chart:
        dates, line = self._running_mean("accuracy")
        last = [len(dates) - 1]
        return Chart("Accuracy over time", "Date", dates, [line], dots=last, is_from_zero=False)

    def luck_chart(self) -> Chart:
        dates, line = self._running_mean("luck")
        return Chart("Luck of the deal and the draws", "Date", dates, lines=[line])

    def errors(self, fault: Fault) -> list[Error]:
        return [error for hand in self.hands for error in hand.errors if error.fault == fault]

    @cached_property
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


def progress(form: GameFilter) -> ReviewProgress:
    if form.player is None:
        return ReviewProgress([], [])
    hands = worth_reviewing().filter(form.matches("game"), game__chairs__player=form.player)
    # Chosen first, so that the reviews of all the older hands are never read.
    latest = list(hands.order_by("-finished_at", "-pk").values_list("pk", flat=True)[:LATEST])
    reviews = reviews_for(form.player).filter(hand__in=latest).order_by("hand__finished_at", "hand")
    rows = reviews.values_list(*_COLUMNS, named=True)
    current = {row.hand for row in rows if row.version in COMPARABLE}
    return ReviewProgress(list(map(_reviewed, rows)), [pk for pk in latest if pk not in current])


def _in_words(day: date) -> str:
    """Words a day by the reader's calendar, where Django's `naturalday` goes by the server's."""
    age = (timezone.localdate() - day).days
    return {0: "today", 1: "yesterday"}.get(age, f"on {dateformat.format(day, 'j F')}")


def _reviewed(row: Any) -> Reviewed:
    return Reviewed(
        finished_at=row.hand__finished_at,
        accuracy=accuracy(row.lost, row.counted),
        luck=row.deal + row.draws,
        errors=from_column(row.hand__game, row.hand__number, row.errors),
    )
