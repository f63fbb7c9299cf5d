"""Limits on what one visitor may ask for. They live in the database, so all servers share them."""

import math
from dataclasses import dataclass
from datetime import timedelta
from ipaddress import ip_address, ip_network

from django.conf import settings
from django.db import connection
from django.http import HttpRequest
from django.utils import timezone

from games.models import Allowance

HOUR = timedelta(hours=1)
# One statement, so that uses at the same instant are all counted.
_COUNT = """
    INSERT INTO games_allowance AS old (key, used, expires_at) VALUES (%s, 1, %s)
    ON CONFLICT (key) DO UPDATE SET
        used = CASE WHEN old.expires_at > %s THEN old.used + 1 ELSE 1 END,
        expires_at = CASE WHEN old.expires_at > %s THEN old.expires_at ELSE excluded.expires_at END
    WHERE old.expires_at <= %s OR old.used < %s
"""


class LimitError(Exception):
    def __init__(self, limit: "Limit", wait: timedelta) -> None:
        self.seconds = math.ceil(wait.total_seconds())
        super().__init__(
            f"That is more than {limit.per_hour:,} {limit.what} in an hour. "
            f"Please try again in {math.ceil(self.seconds / 60)} min."
        )


class NoRoomError(Exception):
    """This server cannot take on more of some long work just now."""


@dataclass(frozen=True)
class Limit:
    what: str
    per_hour: int

    def spend(self, who: object) -> None:
        """Counts one use by a player's id or an address, or raises LimitError."""
        if wait := count_use(f"{self.what}:{who}", self.per_hour, HOUR):
            raise LimitError(self, wait)


def count_use(key: str, most: int, period: timedelta) -> timedelta | None:
    """Counts one use or, if there is none left, says how long it is until there will be."""
    now = timezone.now()
    start, end = map(connection.ops.adapt_datetimefield_value, (now, now + period))
    with connection.cursor() as cursor:
        cursor.execute(_COUNT, [key, end, start, start, start, most])
        if cursor.rowcount:
            return None
    spent = Allowance.objects.filter(key=key).first()
    # It may have been forgotten or cleared away since.
    return spent.expires_at - now if spent else count_use(key, most, period)


def forget_uses(key: str) -> None:
    Allowance.objects.filter(key=key).delete()


NEW_GAMES = Limit("new games", 300)
NEW_GUESTS = Limit("new guests from one address", 1000)
INVITATIONS = Limit("invitations", 60)
SEARCHES = Limit("searches from one address", 600)
GUEST_LINKS = Limit("links to another browser", 20)
NOTICE_SETTINGS = Limit("changes to how you are told", 120)
REPORTS = Limit("reports from one address", 20)
BLOCKS = Limit("blocks", 60)
NEW_CLUBS = Limit("new clubs", 30)
EVENTS = Limit("new or changed events", 60)
CLUB_CHANGES = Limit("changes to a club’s note, deputies or season", 60)
TOURNAMENTS = Limit("new or changed tournaments", 60)
ENTRIES = Limit("entries, withdrawals and scores", 120)
RULINGS = Limit("acts of a tournament’s organiser", 1200)
RESULTS = Limit("downloads of results and calendars", 600)
HINTS = Limit("hints", 3000)
EXPORTS = Limit("downloads", 30)
REVIEWS = Limit("reviews", 300)
LONG_PASTES = Limit("long pastes", 60)
CONFIRMATIONS = Limit("confirmation e-mails", 10)


def address_of(request: HttpRequest) -> str:
    """The visitor's address as our own proxies saw it, whatever the visitor claims."""
    hops = [*request.headers.get("X-Forwarded-For", "").split(","), request.META["REMOTE_ADDR"]]
    try:
        address = ip_address(hops[-1 - settings.PROXY_COUNT].strip())
    except (IndexError, ValueError):
        return str(request.META["REMOTE_ADDR"])
    if address.version == 6:
        # One household holds a whole /64.
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False)[0])
    return str(address)
