"""All background work, and its one schedule.

Celery's beat runs the schedule where there is Redis, and otherwise threads in each web worker.
Every job is safe to run twice, and a page can do without any of them.
"""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any

from celery import current_app, shared_task
from celery.signals import task_postrun, worker_init
from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.db import Error, connections
from django.utils import timezone

from engine import loretta
from engine.coach import review
from games.contests.clubs import upkeep as clubs
from games.contests.daily import days, upkeep
from games.contests.tournaments import progress
from games.friends import clock, invitations, lobby
from games.models import Allowance, IdempotencyKey, Player
from games.moderation import reports
from games.operating import watch
from games.operating.backups import nightly
from games.people.accounts import preparing, renaming
from games.people.accounts.services import delete_guests
from games.people.notices import delivery, inbox
from games.people.ratings.services import retire_idle
from games.study.review.upkeep import review_unasked

logger = logging.getLogger(__name__)

GUESTS_AT_A_TIME = 200


@shared_task
def prepare_days() -> None:
    days.prepare_days()


@shared_task
def prepare_events() -> None:
    clubs.prepare_events()


@shared_task
def prepare_export(export_id: str) -> None:
    preparing.prepare(export_id)


@shared_task
def refresh_boards() -> None:
    upkeep.refresh_boards()


@shared_task
def sweep() -> None:
    """Scores, ranks and closes whatever a crash or a lost task left undone."""
    upkeep.sweep()
    clubs.sweep()
    clock.call_off_overdue()
    lobby.clear_lapsed()


@shared_task
def move_tournaments_on() -> None:
    progress.move_all_on()


@shared_task
def deliver_notices() -> None:
    delivery.deliver_due()


@shared_task
def review_hands() -> None:
    review_unasked()


@shared_task
def clear_abandoned() -> None:
    """Deletes what nobody can reach any more, such as a guest whose cookie expired a week ago."""
    now = timezone.now()
    cutoff = now - timedelta(seconds=settings.SESSION_COOKIE_AGE, weeks=1)
    abandoned = Player.objects.filter(user=None, seen_at__lt=cutoff).values_list("pk", flat=True)
    while batch := list(abandoned[:GUESTS_AT_A_TIME]):
        delete_guests(batch)
    invitations.clear_old()
    inbox.clear_old()
    retire_idle()
    preparing.clear_old()
    renaming.clear_old()
    reports.clear_old()
    Session.objects.filter(expire_date__lt=now).delete()
    Allowance.objects.filter(expires_at__lt=now).delete()
    IdempotencyKey.objects.filter(expires_at__lt=now).delete()


@shared_task
def back_up() -> None:
    nightly.back_up_if_due()


SCHEDULE: dict[Any, int] = {
    refresh_boards: 5,
    deliver_notices: 3,
    review_hands: 10,
    move_tournaments_on: 3,
    sweep: 60,
    prepare_days: 3600,
    back_up: 3600,
    clear_abandoned: 6 * 3600,
}
"""Each regular job, and the seconds between its runs."""

current_app.conf.beat_schedule = {
    job.name: {"task": job.name, "schedule": seconds, "options": {"expires": seconds}}
    for job, seconds in SCHEDULE.items()
}


@worker_init.connect
def warm_up(**_: Any) -> None:
    """Loads Loretta before the worker forks, so that its processes share one copy."""
    loretta.warm_up()
    review.warm_up()


@task_postrun.connect
def note_run(task: Any, **_: Any) -> None:
    """Tells the watch that a job has run. If the database is down, the watch sees that itself."""
    with suppress(Error):
        watch.note_run(task.name)


def run_in_threads() -> None:
    """Stands in for Celery in this web worker, with a thread for each job so that none waits."""
    for job_and_seconds in SCHEDULE.items():
        threading.Thread(target=_keep_doing, args=job_and_seconds, name="job", daemon=True).start()


def _keep_doing(job: Callable[[], None], seconds: int) -> None:
    while True:
        _run_if_due(job, seconds)
        connections.close_all()
        time.sleep(min(seconds, 60))


def _run_if_due(job: Callable[[], None], seconds: int) -> None:
    """Runs a job, unless some worker's thread has done so in the last `seconds`."""
    try:
        if cache.add(f"job:{job.__name__}", True, seconds - 1):
            try:
                job()
            finally:
                note_run(job)
    except Exception:
        logger.exception("The job %s failed, and will be tried again", job.__name__)
