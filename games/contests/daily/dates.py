"""When a day begins and closes, in the site's time zone."""

from datetime import date, datetime, timedelta

from django.http import Http404, HttpRequest
from django.utils import timezone

from games.contests.daily import dates
from games.models.daily import GRACE, midnight

ONE_DAY = timedelta(days=1)


def today() -> date:
    return timezone.localdate()


def ends_at(day: date) -> datetime:
    return midnight(day + ONE_DAY)


def closes_at(day: date) -> datetime:
    return ends_at(day) + GRACE


def is_open(day: date) -> bool:
    return timezone.now() < closes_at(day)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def sunday_of(day: date) -> date:
    return monday_of(day) + 6 * ONE_DAY


def date_asked(request: HttpRequest) -> date:
    """The request's `?day=`, or today."""
    try:
        return date.fromisoformat(request.GET["day"]) if request.GET.get("day") else dates.today()
    except ValueError:
        raise Http404 from None
