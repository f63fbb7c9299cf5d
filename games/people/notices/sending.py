"""Sends and withdraws notices. Each call is one statement, in the caller's own transaction."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.utils import timezone

from games.models import Chair, Notice, Topic

LIFETIME = timedelta(days=30)
# A page in view has this long to show a notice, before it is pushed.
PAGES_CHANCE = timedelta(seconds=3)
_REPLACED = (
    *("topic", "text", "address", "sender", "guest_name", "face", "sent_at", "changed_at"),
    *("expires_at", "is_read", "is_urgent", "channel", "due_at", "failures"),
)


def notify(
    to: int | Iterable[int] | None,
    topic: Topic,
    subject: object,
    text: str,
    address: str,
    *,
    sender: Chair | None = None,
    until: datetime | None = None,
    is_urgent: bool = False,
) -> None:
    """Tells a player, or several, by their ids. It replaces their last notice about `subject`.

    That holds whatever the topics, so news that must stand beside other news needs its own subject.
    In `text`, which may name no card, `{who}` stands for whoever is in the `sender` chair. The
    chair need not be stored: away from a table, pass `Chair(player=player)`.
    """
    now, chair = timezone.now(), sender or Chair()
    notices = [
        Notice(
            player_id=player_id,
            subject=str(subject),
            topic=topic,
            text=text,
            address=address,
            sender_id=chair.player_id,
            guest_name=chair.guest_name,
            face=chair.face,
            expires_at=until or now + LIFETIME,
            is_urgent=is_urgent,
            due_at=now + PAGES_CHANCE,
        )
        for player_id in ([to] if isinstance(to, int) else to or ())
    ]
    Notice.objects.bulk_create(
        notices, update_conflicts=True, unique_fields=["player", "subject"], update_fields=_REPLACED
    )


def withdraw(to: int | Iterable[int] | None, subject: object) -> None:
    """Takes back a notice that has been answered, or is no longer true."""
    now, players = timezone.now(), [to] if isinstance(to, int) else to or ()
    standing = Notice.objects.filter(player__in=players, subject=str(subject), expires_at__gt=now)
    standing.update(expires_at=now, changed_at=now, is_read=True, due_at=None)


def mark_read(player_id: int | None, subject: object) -> None:
    """Records that a player has seen for themselves what a notice says."""
    unread = Notice.objects.filter(player=player_id or 0, subject=str(subject), is_read=False)
    unread.update(is_read=True, due_at=None, changed_at=timezone.now())
