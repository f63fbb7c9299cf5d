"""When a request to this process last failed for want of the database.

A nearly full disk can refuse a move, which adds a row, and still take a heartbeat, which does not.
"""

from datetime import datetime

from django.utils import timezone

_failed_at: datetime | None = None


def note_failure() -> None:
    global _failed_at
    _failed_at = timezone.now()


def has_failed_since(moment: datetime) -> bool:
    return _failed_at is not None and moment < _failed_at <= timezone.now()
