"""Brings updates to a web worker's streams, with two threads however many it holds.

Redis is quick, but forgets whatever is sent while it is away. The database knows every revision,
so it is asked too: now and then while Redis is heard from, and all the time when it is not.
"""

import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db import Error, connection
from django.utils import timezone
from redis import Redis, RedisError

from games.support import redis_link
from games.support.updates import hub
from games.support.updates.sending import CHANNEL

Feed = Callable[[datetime], Iterable[hub.Change]]
"""Gives the changes to some topics since a time."""

QUICK_SECONDS = 0.08
SLOW_SECONDS = 1.0
FEED_SECONDS = 0.5
# Long enough to take in a slow commit, and the gap between a page and its stream.
LATELY = timedelta(seconds=5)
_PING_SECONDS = 0.5
_REVISIONS = "SELECT id, revision FROM games_game WHERE id IN ({})"
_heard_redis_at = 0.0


def start(*feeds: Feed) -> None:
    threading.Thread(target=_ask_the_database, args=feeds, name="updates", daemon=True).start()
    if settings.REDIS_URL:
        threading.Thread(target=_listen_to_redis, name="updates", daemon=True).start()


def _ask_the_database(*feeds: Feed) -> None:
    asked_at = fed_at = 0.0
    while True:
        time.sleep(QUICK_SECONDS)
        now = time.monotonic()
        try:
            if now - _heard_redis_at >= SLOW_SECONDS or now - asked_at >= SLOW_SECONDS:
                asked_at = now
                _relay_revisions()
            if now - fed_at >= FEED_SECONDS and hub.is_heard():
                fed_at, since = now, timezone.now() - LATELY
                hub.tell_of(change for feed in feeds for change in feed(since))
        except Error:
            connection.close()
            time.sleep(SLOW_SECONDS)


def _relay_revisions() -> None:
    """Passes on stored revisions. The ORM would spend a fifth of a core on a few hundred ids."""
    is_native = connection.features.has_native_uuid_field
    if watched := {game_id if is_native else game_id.hex: game_id for game_id in hub.watched()}:
        with connection.cursor() as cursor:
            cursor.execute(_REVISIONS.format(", ".join(["%s"] * len(watched))), list(watched))
            for stored_id, revision in cursor.fetchall():
                hub.tell(watched[stored_id], revision)


def _listen_to_redis() -> None:
    while True:
        with suppress(RedisError, OSError):
            _relay_messages(redis_link.client())
        time.sleep(SLOW_SECONDS)


def _relay_messages(redis: Redis) -> None:
    """Passes on what Redis publishes, and pings it to tell idle from frozen."""
    global _heard_redis_at
    with redis.pubsub() as subscription:
        subscription.subscribe(CHANNEL)
        silences = 0
        while silences * _PING_SECONDS < redis_link.REST_SECONDS:
            if message := subscription.get_message(timeout=_PING_SECONDS):
                _heard_redis_at, silences = time.monotonic(), 0
                _relay(message)
            else:
                silences += 1
                subscription.ping()


def _relay(message: dict[str, object]) -> None:
    if message["type"] == "message":
        with suppress(ValueError):
            game_id, revision = str(message["data"]).split()
            hub.tell(UUID(game_id), int(revision))
