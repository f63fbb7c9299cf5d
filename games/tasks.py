"""Celery's entry points. Each is safe to run twice, and a page can do without any of them."""

from celery import shared_task

from games import housekeeping
from games.daily import days, upkeep
from games.models import PendingRebuild


@shared_task
def prepare_days() -> None:
    days.prepare_days()


@shared_task
def rebuild_standings() -> None:
    upkeep.rebuild_pending()
    # Results that came in meanwhile saw a rebuild pending, and asked for no other.
    if PendingRebuild.objects.exists():
        upkeep.enqueue_rebuild()


@shared_task
def sweep() -> None:
    upkeep.sweep()


@shared_task
def clear_abandoned() -> None:
    housekeeping.clear_abandoned()
