"""Ends a game on time, but only on evidence that the site could take a move for the whole call.

The evidence is an unbroken heartbeat, which the web servers write on the game's own row. While the
caller's page is in view, a beat counts only as far as that page has been heard from, which vouches
for the proxy and the network too. After a break of any cause the 30 s begin again.
"""

import logging
import threading
import time
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import connection
from django.utils import timezone

from games.friends.clock import GRACE, has_called_time
from games.models import Chair, Game
from games.models.game import Stop
from games.support import outages
from games.table.leaving import forfeit
from games.table.saving import StaleError, advance

logger = logging.getLogger(__name__)

BEAT_SECONDS = 1
LONGEST_GAP = timedelta(seconds=3)
"""A shorter break goes unseen, so a call is given this much on top of its 30 s."""


def note_caller(chair: Chair, *, is_watching: bool) -> None:
    """Records that the caller's page has just been heard from, or that it will be no longer."""
    if has_called_time(chair):
        seen_at = timezone.now() if is_watching else None
        Game.objects.filter(pk=chair.game_id).update(caller_seen_at=seen_at)


def beat() -> None:
    """Takes each game in which time is called one beat on. If a move gets in first, it stands."""
    now = timezone.now()
    for game in Game.objects.filter(time_called_at__isnull=False, finished_at=None):
        with suppress(StaleError):
            _beat(game, now)


def _beat(game: Game, now: datetime) -> None:
    assert game.time_called_at is not None
    assert game.awaits is not None
    last, served = game.served_until, game.caller_seen_at or now
    if not last or served - last > LONGEST_GAP or outages.has_failed_since(game.time_called_at):
        advance(game, time_called_at=now, served_until=served)
    elif served >= game.time_called_at + GRACE + LONGEST_GAP:
        forfeit(game.seats[game.awaits], stopped=Stop.TIME)
    elif served > last:
        Game.objects.filter(pk=game.pk, served_until=last).update(served_until=served)


def start() -> None:
    """Starts this web worker's heartbeat. Celery has none, since it cannot take a move."""
    threading.Thread(target=_keep_beating, name="heartbeat", daemon=True).start()


def _keep_beating() -> None:
    while True:
        time.sleep(BEAT_SECONDS)
        try:
            beat()
        except Exception as error:
            logger.warning("A heartbeat was missed: %s", type(error).__name__)
            connection.close()
