"""Ends a game on time, but only on evidence that the site could take a move for the whole call.

The evidence is an unbroken heartbeat, which the web servers write on the game's own row. While the
caller's page is in view, a beat counts only as far as that page has been heard from, which vouches
for the proxy and the network too. After a break of any cause the call begins again.
"""

import logging
import threading
import time
from contextlib import suppress
from datetime import datetime

from django.db import connection
from django.utils import timezone

from games.friends import referee
from games.friends.clock import TIMINGS, has_called_time
from games.models import Chair, Game
from games.models.game import Stop
from games.support import outages
from games.table.leaving import cut_short, forfeit
from games.table.saving import StaleError, advance

logger = logging.getLogger(__name__)

BEAT_SECONDS = 1


def note_caller(chair: Chair, *, is_watching: bool) -> None:
    """Records that the caller's page has just been heard from, or that it will be no longer."""
    if has_called_time(chair):
        seen_at = timezone.now() if is_watching else None
        Game.objects.filter(pk=chair.game_id).update(caller_seen_at=seen_at)


def beat() -> None:
    """Takes each called or refereed game one beat on. If a move gets in first, it stands."""
    now = timezone.now()
    called = Game.objects.filter(time_called_at__isnull=False, finished_at=None)
    for game in referee.less_those_cut_off([*called, *referee.games_to_look_at(now)]):
        with suppress(StaleError):
            (_time_the_call if game.time_called_at else referee.look_at)(game, now)


def run_out(game: Game) -> None:
    """Ends a game against the player whom it awaits, or against both if the other never came."""
    assert game.awaits is not None
    late = game.seats[game.awaits]
    if game.is_refereed and not late.other.has_come:
        cut_short(late, stopped=Stop.DESERTED)
    else:
        forfeit(late, stopped=Stop.TIME)


def _time_the_call(game: Game, now: datetime) -> None:
    assert game.time_called_at is not None
    timing, last, served = TIMINGS[game.pace], game.served_until, _vouched_until(game, now)
    has_failed = outages.has_failed_since(game.time_called_at)
    if not last or served - last > timing.longest_gap or has_failed:
        advance(game, time_called_at=now, served_until=served)
    elif served >= game.time_called_at + timing.grace + timing.longest_gap:
        run_out(game)
    elif served > last + timing.rest:
        Game.objects.filter(pk=game.pk, served_until=last).update(served_until=served)


def _vouched_until(game: Game, now: datetime) -> datetime:
    """A caller's page that falls silent holds the call, but not for long where others wait."""
    seen = game.caller_seen_at
    return now if not seen or (game.is_refereed and now - seen > referee.SILENCE) else seen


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
