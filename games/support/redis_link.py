"""Every use of Redis from a web request. It only ever saves time, so its failures are survived."""

import logging
import time
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from celery import current_app
from django.conf import settings
from kombu.exceptions import OperationalError
from redis import Redis, RedisError

logger = logging.getLogger(__name__)
T = TypeVar("T")

REST_SECONDS = 10
_resting_until = 0.0


def enqueue(task: str, *arguments: Any) -> bool:
    """Hands a task in games.jobs to the workers. False if there are none, or no way to them."""

    def send() -> bool:
        # Its own connection: workers need long timeouts, and a request must not wait on them.
        options = {**settings.REDIS_TIMEOUTS, "max_retries": 0}
        with current_app.connection_for_write(transport_options=options) as connection:
            current_app.send_task(
                f"games.jobs.{task}",
                arguments,
                connection=connection,
                retry=False,
            )
        return True

    return bool(settings.REDIS_URL and _try(send))


def publish(channel: str, message: str) -> None:
    if settings.REDIS_URL:
        _try(lambda: client().publish(channel, message))


@cache
def client() -> Redis:
    return Redis.from_url(settings.REDIS_URL, decode_responses=True, **settings.REDIS_TIMEOUTS)


def is_up() -> bool:
    try:
        client().ping()
    except (RedisError, OSError):
        return False
    return True


def _try(action: Callable[[], T]) -> T | None:
    """Runs one use of Redis. After a failure it rests, so that one request pays the timeout."""
    global _resting_until
    if time.monotonic() < _resting_until:
        return None
    try:
        return action()
    except (RedisError, OperationalError, OSError) as error:
        _resting_until = time.monotonic() + REST_SECONDS
        logger.warning("Going on without Redis: %s", type(error).__name__)
        return None
