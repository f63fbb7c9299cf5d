"""A mail to a player who is away when a Relaxed game waits for them, if they have asked for it."""

import logging
from datetime import timedelta

from django.conf import settings
from django.core.mail import EmailMessage
from django.db.models import F, Q, QuerySet
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from engine.errors import IllegalError
from games.models import Chair, Player, Reminder
from games.models.game import Pace
from games.people.accounts.queries import confirmed_address

logger = logging.getLogger(__name__)

APART = timedelta(days=1)
RETRY_AFTER = [timedelta(minutes=minutes) for minutes in (1, 5, 30, 180)]


def ask_for_mails(player: Player, site: str) -> None:
    if not (player.user and confirmed_address(player.user)):
        raise IllegalError("Mails go only to an account’s confirmed address.")
    Reminder.objects.update_or_create(player=player, defaults={"site": site})


def send_due() -> None:
    """Sends the reminders that are due. A failure ends the round, as the rest would fail too."""
    if not settings.SENDS_MAIL:
        return
    for chair in _due().select_related("game", "player__user", "player__reminder"):
        assert chair.player is not None
        assert chair.player.user is not None
        address = confirmed_address(chair.player.user)
        if not (address and _claim(chair)):
            continue
        try:
            _letter(chair, chair.player.reminder, address).send()
        except (OSError, ValueError) as error:
            logger.error("Mail was not sent: %s", type(error).__name__)
            return
        Chair.objects.filter(pk=chair.pk).update(mail_failures=0)


def _claim(chair: Chair) -> bool:
    """Takes a reminder for this worker. It counts as failed until sent, in case of a crash."""
    is_retry = chair.mail_failures <= len(RETRY_AFTER)
    failures = chair.mail_failures + 1 if is_retry else 1
    unclaimed = Chair.objects.filter(pk=chair.pk, mailed_at=chair.mailed_at)
    return bool(unclaimed.update(mailed_at=timezone.now(), mail_failures=failures))


def _due() -> QuerySet[Chair]:
    """The seats to remind. A turn is mailed about once, however long it waits."""
    now = timezone.now()
    is_due = Q(mailed_at=None) | Q(mailed_at__lt=F("game__played_at"), mailed_at__lte=now - APART)
    for failures, wait in enumerate(RETRY_AFTER, start=1):
        is_due |= Q(mail_failures=failures, mailed_at__lte=now - wait)
    return Chair.objects.filter(
        is_due,
        player__in=Reminder.objects.filter(player__user__is_active=True).values("player"),
        game__pace=Pace.RELAXED,
        game__finished_at=None,
        game__awaits=F("seat"),
    ).exclude(here_until__gt=now)


def _letter(chair: Chair, reminder: Reminder, address: str) -> EmailMessage:
    site = settings.SITE_URL or reminder.site
    stop = site + reverse("stop-mails", args=[reminder.token])
    context = {"them": chair.other, "link": site + chair.game.get_absolute_url()}
    return EmailMessage(
        f"{settings.ACCOUNT_EMAIL_SUBJECT_PREFIX}{chair.other} is waiting for you",
        render_to_string("friends/your_turn.txt", {**context, "stop": stop}),
        to=[address],
        headers={
            "List-Unsubscribe": f"<{stop}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        },
    )
