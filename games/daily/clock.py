"""When a day begins and closes, in the site's time zone."""

from datetime import UTC, date, datetime, time, timedelta

from django.utils import timezone

ONE_DAY = timedelta(days=1)
GRACE = timedelta(hours=1)


def today() -> date:
    return timezone.localdate()


def ends_at(day: date) -> datetime:
    """In UTC, where an hour is an hour even on the night that the clocks change."""
    midnight = datetime.combine(day + ONE_DAY, time(), timezone.get_default_timezone())
    return midnight.astimezone(UTC)


def closes_at(day: date) -> datetime:
    return ends_at(day) + GRACE


def is_open(day: date) -> bool:
    return timezone.now() < closes_at(day)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def sunday_of(day: date) -> date:
    return monday_of(day) + 6 * ONE_DAY
