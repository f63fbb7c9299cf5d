"""Pushes or mails the notices that no page has shown.

What is due is in the database, so any worker can do it, and a restart loses nothing.
"""

import time
from datetime import timedelta
from typing import Any

from django.utils import timezone

from games.models import Notice
from games.models.notices import Channel
from games.people.notices import mail, push

RETRY_AFTER = [timedelta(seconds=seconds) for seconds in (15, 60, 300, 1800, 10_800)]
UNREAD_BEFORE_MAIL = timedelta(minutes=10)
AT_A_TIME = 200
# So that a service which does not answer keeps no urgent notice waiting behind it.
ROUND_SECONDS = 3


def deliver_due() -> None:
    due, until = Notice.objects.filter(due_at__lte=timezone.now()), time.monotonic() + ROUND_SECONDS
    whole = due.select_related("player__user", "player__mail_wish", "sender__user")
    for notice in whole.order_by("failures", "-is_urgent", "due_at")[:AT_A_TIME]:
        if time.monotonic() < until and _claim(notice):
            _deliver(notice)


def _claim(notice: Notice) -> bool:
    """Takes a notice for this worker. It counts as failed until it is sent, in case of a crash."""
    wait = RETRY_AFTER[min(notice.failures, len(RETRY_AFTER) - 1)]
    return _update(notice, due_at=timezone.now() + wait, failures=notice.failures + 1)


def _deliver(notice: Notice) -> None:
    if notice.expires_at <= timezone.now() or notice.topic in notice.player.muted:
        _update(notice, due_at=None)
    elif notice.channel == Channel.PUSH:
        _push(notice)
    else:
        _mail(notice)


def _push(notice: Notice) -> None:
    outcome = push.send(notice)
    if outcome is push.PushResult.SENT:
        _update(notice, due_at=None)
    elif outcome is push.PushResult.NOWHERE or notice.failures > len(RETRY_AFTER):
        _update(
            notice, channel=Channel.MAIL, failures=0, due_at=notice.sent_at + UNREAD_BEFORE_MAIL
        )


def _mail(notice: Notice) -> None:
    soonest = max(notice.sent_at + UNREAD_BEFORE_MAIL, mail.soonest_for(notice))
    if not mail.is_wanted(notice):
        _update(notice, due_at=None)
    elif timezone.now() < soonest:
        _update(notice, due_at=soonest, failures=0)
    elif mail.send(notice):
        _update(notice, due_at=None, mailed_at=timezone.now())
    elif notice.failures > len(RETRY_AFTER):
        _update(notice, due_at=None)


def _update(notice: Notice, **columns: Any) -> bool:
    """Changes a notice, unless it has been read, replaced or claimed since this worker saw it."""
    is_ours = Notice.objects.filter(pk=notice.pk, due_at=notice.due_at).update(**columns)
    for name, value in columns.items():
        setattr(notice, name, value)
    return bool(is_ours)
