"""Celery's entry points. Each is safe to run twice, and a page can do without any of them."""

from typing import Any

from celery import shared_task
from celery.signals import worker_init

from engine import loretta
from engine.coach.review import VERSION
from games import housekeeping
from games.accounts import preparing
from games.clubs import upkeep as clubs
from games.daily import days, upkeep
from games.friends import reminders
from games.models import Hand, PendingRebuild
from games.review.services import store_review


@worker_init.connect
def warm_up(**_: Any) -> None:
    """Before the worker forks, so that its processes share one copy of Loretta."""
    loretta.warm_up()


@shared_task
def prepare_days() -> None:
    days.prepare_days()


@shared_task
def prepare_events() -> None:
    clubs.prepare_events()


@shared_task
def rebuild_standings() -> None:
    upkeep.rebuild_pending()
    # Results that came in meanwhile saw a rebuild pending, and asked for no other.
    if PendingRebuild.objects.exists():
        upkeep.enqueue_rebuild()


@shared_task
def sweep() -> None:
    upkeep.sweep()
    clubs.sweep()


@shared_task
def sweep_tables() -> None:
    reminders.send_due()


@shared_task
def clear_abandoned() -> None:
    housekeeping.clear_abandoned()


@shared_task
def prepare_export(export_id: str) -> None:
    preparing.prepare(export_id)


@shared_task
def review_hand(hand_id: int) -> None:
    """Reviews a hand ahead of its page, unless it has since been reviewed or deleted."""
    if hand := Hand.objects.filter(pk=hand_id).exclude(review__version=VERSION).first():
        store_review(hand)
