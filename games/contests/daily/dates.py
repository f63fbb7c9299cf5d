"""Which date it is for the reader, and when a date is open for everyone.

A date opens when it begins at UTC+14, and closes an hour after it ends at UTC−12. So two or three
are open at once.
"""

import math
from datetime import UTC, date, datetime, time, timedelta

from django.http import Http404, HttpRequest
from django.utils import timezone

ONE_DAY = timedelta(days=1)
_OPENS_BEFORE_UTC = timedelta(hours=14)
_CLOSES_AFTER_UTC = timedelta(hours=13)


def today() -> date:
    """The reader's own date. In a job, or for a reader whose zone is unknown, it is the site's."""
    return timezone.localdate()


def next_midnight() -> datetime:
    """When the reader's date turns. In UTC, where an hour is an hour as the clocks change."""
    local = datetime.combine(today() + ONE_DAY, time(), timezone.get_current_timezone())
    return local.astimezone(UTC)


def opens_at(day: date) -> datetime:
    return datetime.combine(day, time(), UTC) - _OPENS_BEFORE_UTC


def closes_at(day: date) -> datetime:
    return datetime.combine(day + ONE_DAY, time(), UTC) + _CLOSES_AFTER_UTC


def first_open() -> date:
    return (timezone.now() - _CLOSES_AFTER_UTC).date()


def last_open() -> date:
    return (timezone.now() + _OPENS_BEFORE_UTC).date()


def open_dates() -> list[date]:
    first = first_open()
    return [first + ahead * ONE_DAY for ahead in range((last_open() - first).days + 1)]


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def sunday_of(day: date) -> date:
    return monday_of(day) + 6 * ONE_DAY


def date_asked(request: HttpRequest) -> date:
    """The `day` in a request's form or address, or else today."""
    asked = request.POST.get("day") or request.GET.get("day")
    try:
        return date.fromisoformat(asked) if asked else today()
    except ValueError:
        raise Http404 from None


def seconds_to_midnight() -> int:
    return math.ceil((next_midnight() - timezone.now()).total_seconds())
