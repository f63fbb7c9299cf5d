"""Limits on what one visitor may ask for. They live in the database, so all servers share them."""

import math
from dataclasses import dataclass
from datetime import timedelta
from ipaddress import ip_address, ip_network

from django.conf import settings
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone

from games.models import Allowance

HOUR = timedelta(hours=1)


class LimitError(Exception):
    def __init__(self, limit: "Limit", wait: timedelta) -> None:
        self.seconds = math.ceil(wait.total_seconds())
        super().__init__(
            f"That is more than {limit.per_hour:,} {limit.what} in an hour. "
            f"Please try again in {math.ceil(self.seconds / 60)} min."
        )


@dataclass(frozen=True)
class Limit:
    what: str
    per_hour: int

    def spend(self, who: object) -> None:
        """Counts one use by a player's id or an address, or raises LimitError."""
        now, key = timezone.now(), f"{self.what}:{who}"
        mine = Allowance.objects.filter(key=key)
        if mine.filter(expires_at__gt=now, used__lt=self.per_hour).update(used=F("used") + 1):
            return
        mine.filter(expires_at__lte=now).delete()
        allowance, _ = Allowance.objects.get_or_create(key=key, defaults={"expires_at": now + HOUR})
        if not mine.filter(used__lt=self.per_hour).update(used=F("used") + 1):
            raise LimitError(self, allowance.expires_at - now)


NEW_GAMES = Limit("new games", 300)
NEW_GUESTS = Limit("new guests from one address", 1000)
HINTS = Limit("hints", 3000)
EXPORTS = Limit("downloads", 30)
REVIEWS = Limit("reviews", 300)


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
