"""The way in: two threads for each web worker, however many streams it holds.

Redis is quick, but forgets whatever is sent while it is away. The database knows every revision,
so it is asked too: now and then while Redis is heard from, and all the time when it is not.
"""

import threading
import time
from contextlib import suppress
from uuid import UUID

from django.conf import settings
from django.db import Error, connection
from redis import Redis, RedisError

from games.support import redis_link
from games.support.updates import hub
from games.support.updates.sending import CHANNEL

QUICK_SECONDS = 0.08
SLOW_SECONDS = 1.0
_PING_SECONDS = 0.5
_REVISIONS = "SELECT id, revision FROM games_game WHERE id IN ({})"
_heard_redis_at = 0.0


def start() -> None:
    for job in [_ask_the_database, *[_listen_to_redis] * bool(settings.REDIS_URL)]:
        threading.Thread(target=job, name="news", daemon=True).start()


def _ask_the_database() -> None:
    asked_at = 0.0
    while True:
        time.sleep(QUICK_SECONDS)
        now = time.monotonic()
        if now - _heard_redis_at < SLOW_SECONDS and now - asked_at < SLOW_SECONDS:
            continue
        asked_at = now
        try:
            _relay_revisions()
        except Error:
            connection.close()
            time.sleep(SLOW_SECONDS)


def _relay_revisions() -> None:
    """In SQL, since the ORM would spend a fifth of a core on the ids of a few hundred games."""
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
    """A silent Redis may be idle or frozen. An answer to a ping tells which."""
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
