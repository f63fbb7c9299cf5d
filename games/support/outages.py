"""When a request last failed for want of the database.

A nearly full disk can refuse a move and still take a heartbeat or a health check.
"""

from datetime import datetime

from django.db import connection
from django.utils import timezone

from games.support.folders import is_flag_raised, raise_flag

UNSAVED_MOVE_SECONDS = 30
_failed_at: datetime | None = None


def note_failure() -> None:
    global _failed_at
    _failed_at = timezone.now()


def has_failed_since(moment: datetime) -> bool:
    return _failed_at is not None and moment < _failed_at <= timezone.now()


def note_unsaved_move() -> None:
    """Tells this machine's health checks of a move that a reachable database refused.

    They find out for themselves when it cannot be reached, and when it is back.
    """
    if connection.is_usable():
        raise_flag("unsaved-move", UNSAVED_MOVE_SECONDS)


def has_unsaved_move() -> bool:
    return is_flag_raised("unsaved-move")
