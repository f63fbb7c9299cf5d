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
from games.accounts.queries import confirmed_address
from games.models import Chair, Player, Reminder
from games.models.game import Pace

logger = logging.getLogger(__name__)

APART = timedelta(days=1)


def ask_for_mails(player: Player, site: str) -> None:
    if not (player.user and confirmed_address(player.user)):
        raise IllegalError("Mails go only to an account’s confirmed address.")
    Reminder.objects.update_or_create(player=player, defaults={"site": site})


def send_due() -> None:
    """Each is claimed before it is sent, so that two workers never both send it."""
    for chair in _due().select_related("game", "player__user", "player__reminder"):
        assert chair.player is not None
        assert chair.player.user is not None
        address = confirmed_address(chair.player.user)
        unclaimed = Chair.objects.filter(pk=chair.pk, mailed_at=chair.mailed_at)
        if not (address and unclaimed.update(mailed_at=timezone.now())):
            continue
        try:
            _letter(chair, chair.player.reminder, address).send()
        except (OSError, ValueError) as error:
            # It is not tried again: the server may have taken it before it failed.
            logger.error("Mail was not sent: %s", type(error).__name__)
            return


def _due() -> QuerySet[Chair]:
    """A turn is mailed about once, however long it waits."""
    now = timezone.now()
    is_news = Q(mailed_at__lt=F("game__played_at"), mailed_at__lte=now - APART)
    return Chair.objects.filter(
        Q(mailed_at=None) | is_news,
        player__in=Reminder.objects.filter(player__user__is_active=True).values("player"),
        game__pace=Pace.RELAXED,
        game__finished_at=None,
        game__awaits=F("seat"),
    ).exclude(here_until__gt=now)


def _letter(chair: Chair, reminder: Reminder, address: str) -> EmailMessage:
    stop = reminder.site + reverse("stop-mails", args=[reminder.token])
    context = {"them": chair.other, "link": reminder.site + chair.game.get_absolute_url()}
    return EmailMessage(
        f"{settings.ACCOUNT_EMAIL_SUBJECT_PREFIX}{chair.other} is waiting for you",
        render_to_string("friends/your_turn.txt", {**context, "stop": stop}),
        to=[address],
        headers={"List-Unsubscribe": f"<{stop}>"},
    )
