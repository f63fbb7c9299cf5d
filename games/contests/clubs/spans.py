"""The days that a club's standings take in, and how many of them count."""

from calendar import monthrange
from datetime import date

from games.contests.daily import dates
from games.contests.daily.sources import BEST_OF_WEEK
from games.models.clubs import Span

BEST = {Span.WEEK: BEST_OF_WEEK, Span.MONTH: 20}


def bounds(span: Span, on: date) -> tuple[date, date]:
    if span is Span.WEEK:
        return dates.monday_of(on), dates.sunday_of(on)
    if span is Span.MONTH:
        return on.replace(day=1), on.replace(day=monthrange(on.year, on.month)[1])
    return on, on
