"""Times as an organiser gives them: a clock on the wall, and a time zone."""

from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import dateformat


@cache
def zone_names() -> list[str]:
    """With the old names too, such as Asia/Calcutta, which browsers still give."""
    places = {name for name in available_timezones() if "/" in name}
    return sorted({*places, "UTC", settings.TIME_ZONE})


def instant(wall: datetime, zone: str) -> datetime:
    """Refuses a time that the clocks skip or repeat, so that nobody is an hour out."""
    first, second = (wall.replace(tzinfo=ZoneInfo(zone), fold=n).astimezone(UTC) for n in (0, 1))
    if first == second:
        return first
    when = dateformat.format(wall, r"H:i \o\n j F")
    fault = (
        f"There is no {when} in {zone}, because the clocks go forward."
        if first > second
        else f"{when} comes twice in {zone}, because the clocks go back."
    )
    raise ValidationError(f"{fault} Choose an earlier or a later time.")
