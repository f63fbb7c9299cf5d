"""The reader's time zone, in which every date and time of a request is reckoned and shown.

It is held in a cookie, which js/zone.js sets from the browser, or else the settings page.
"""

from collections.abc import Callable
from datetime import datetime
from functools import cache
from urllib.parse import unquote
from zoneinfo import available_timezones

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import dateformat, timezone

COOKIE = "gin_zone"

_known_zones = cache(available_timezones)


class ZoneMiddleware:
    """Makes the reader's zone the current one, or the site's where that is unknown."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with timezone.override(zone_of(request)):
            return self.get_response(request)


def zone_of(request: HttpRequest) -> str | None:
    """Gives the zone that a request's cookie names, if there is such a zone."""
    name = unquote(request.COOKIES.get(COOKIE, ""))
    return name if name and name in _known_zones() else None


def remember_zone(response: HttpResponse, name: str) -> None:
    response.set_cookie(COOKIE, name, max_age=settings.SESSION_COOKIE_AGE, samesite="Lax")


def zone_choices() -> dict[str, str]:
    """Gives the zones that a form offers, with the old names that browsers still give."""
    places = {name for name in _known_zones() if "/" in name}
    names = {*places, "UTC", settings.TIME_ZONE, timezone.get_current_timezone_name()}
    return {name: name.replace("_", " ") for name in sorted(names)}


def moment(when: datetime) -> str:
    """Words a deadline for the reader, as in "05:00 PST on Thursday 5 March"."""
    local = timezone.localtime(when)
    zone, place = local.strftime("%Z"), str(local.tzinfo)
    if not zone.isalpha():
        # It has no letters of its own, only a figure such as +0545.
        city = place.rpartition("/")[2].replace("_", " ")
        zone = f"UTC{zone}" if place.startswith("Etc/") else f"{city} time"
    day = dateformat.format(
        local, "l j F" if local.year == timezone.localdate().year else "l j F Y"
    )
    return f"{local:%H:%M} {zone} on {day}"
