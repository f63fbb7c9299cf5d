"""Clears out what nobody can reach any more, and stands in for Celery beat where there is none."""

import logging
import threading
import time
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.db import connections
from django.utils import timezone

from games.accounts import preparing
from games.accounts.guests import delete_guests
from games.clubs import upkeep as clubs
from games.daily import days, upkeep
from games.friends import invitations, reminders
from games.models import Allowance, Player, Receipt
from games.ratings.services import retire_idle

logger = logging.getLogger(__name__)

BATCH = 200
ROUND_SECONDS = 600
TABLE_SECONDS = 30


def clear_abandoned() -> None:
    """A guest is abandoned once the cookie, their only key, has been expired for a week."""
    now = timezone.now()
    cutoff = now - timedelta(seconds=settings.SESSION_COOKIE_AGE, weeks=1)
    abandoned = Player.objects.filter(user=None, seen_at__lt=cutoff).values_list("pk", flat=True)
    while batch := list(abandoned[:BATCH]):
        delete_guests(batch)
    invitations.clear_old()
    retire_idle()
    preparing.clear_old()
    Session.objects.filter(expire_date__lt=now).delete()
    Allowance.objects.filter(expires_at__lt=now).delete()
    Receipt.objects.filter(expires_at__lt=now).delete()


def do_rounds() -> None:
    upkeep.sweep()
    days.prepare_days()
    clubs.sweep()
    clear_abandoned()


def keep_house_in_a_thread() -> None:
    threading.Thread(target=_keep_house, name="housekeeping", daemon=True).start()


def _keep_house() -> None:
    while True:
        _in_turn("housekeeping", do_rounds, ROUND_SECONDS)
        _in_turn("tables", reminders.send_due, TABLE_SECONDS)
        connections.close_all()
        time.sleep(TABLE_SECONDS)


def _in_turn(name: str, job: Callable[[], None], seconds: int) -> None:
    """Every web worker has this thread. Whichever wakes first does the job."""
    try:
        if cache.add(name, True, seconds - 1):
            job()
    except Exception:
        logger.exception("Housekeeping failed, and will be tried again")
