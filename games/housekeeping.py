"""Clears out what nobody can reach any more, and stands in for Celery beat where there is none."""

import logging
import threading
import time
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.db import connections
from django.utils import timezone

from games.daily import days, upkeep
from games.models import Allowance, Player, Receipt

logger = logging.getLogger(__name__)

BATCH = 200
ROUND_SECONDS = 600


def clear_abandoned() -> None:
    """A guest is abandoned once the cookie, their only key, has been expired for a week."""
    now = timezone.now()
    cutoff = now - timedelta(seconds=settings.SESSION_COOKIE_AGE, weeks=1)
    abandoned = Player.objects.filter(user=None, seen_at__lt=cutoff).values_list("pk", flat=True)
    # In batches, so that no one transaction keeps players waiting.
    while batch := list(abandoned[:BATCH]):
        Player.objects.filter(pk__in=batch, user=None).delete()
    Session.objects.filter(expire_date__lt=now).delete()
    Allowance.objects.filter(expires_at__lt=now).delete()
    Receipt.objects.filter(expires_at__lt=now).delete()


def do_rounds() -> None:
    upkeep.sweep()
    days.prepare_days()
    clear_abandoned()


def keep_house_in_a_thread() -> None:
    threading.Thread(target=_keep_house, name="housekeeping", daemon=True).start()


def _keep_house() -> None:
    while True:
        try:
            # Every web worker has this thread. Whichever wakes first does the round.
            if cache.add("housekeeping", True, ROUND_SECONDS - 1):
                do_rounds()
        except Exception:
            logger.exception("Housekeeping failed, and will be tried again")
        connections.close_all()
        time.sleep(ROUND_SECONDS)
