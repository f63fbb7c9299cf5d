"""When this process last came back into service. Nobody's time runs out for an outage of ours."""

from datetime import datetime

from django.utils import timezone

_ended_at: datetime | None = None


def note() -> None:
    """For a start, and for each failure to reach the database."""
    global _ended_at
    _ended_at = timezone.now()


def last_since(moment: datetime) -> datetime | None:
    return _ended_at if _ended_at and moment < _ended_at <= timezone.now() else None
