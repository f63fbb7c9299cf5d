"""A notice as a mail, for a player who has asked for that."""

import logging
from datetime import datetime, timedelta

from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse

from engine.errors import IllegalError
from games.models import MailWish, Notice, Player, Topic
from games.people.accounts.queries import confirmed_address

logger = logging.getLogger(__name__)

APART = timedelta(days=1)
"""Between two mails about one subject, such as a game."""


def address_of(player: Player) -> str:
    """Where the player can be mailed, if anywhere."""
    user = player.user
    return confirmed_address(user) if settings.SENDS_MAIL and user and user.is_active else ""


def ask_for_mails(player: Player, site: str, *, only_turns: bool) -> None:
    if not address_of(player):
        raise IllegalError("Mails go only to an account’s confirmed address.")
    MailWish.objects.update_or_create(
        player=player, defaults={"site": site, "only_turns": only_turns}
    )


def is_wanted(notice: Notice) -> bool:
    wish = getattr(notice.player, "mail_wish", None)
    if wish is None or notice.is_urgent or (wish.only_turns and notice.topic != Topic.TURN):
        return False
    return bool(address_of(notice.player))


def soonest_for(notice: Notice) -> datetime:
    return notice.mailed_at + APART if notice.mailed_at else notice.sent_at


def send(notice: Notice) -> bool:
    """Mails a notice, and says whether the mail server took it."""
    wish = notice.player.mail_wish
    site = settings.SITE_URL or wish.site
    stop = site + reverse("stop-mails", args=[wish.token])
    context = {"notice": notice, "link": site + notice.address, "stop": stop}
    letter = EmailMessage(
        f"{settings.ACCOUNT_EMAIL_SUBJECT_PREFIX}{notice}",
        render_to_string("people/notices/mail.txt", context),
        to=[address_of(notice.player)],
        headers={
            "List-Unsubscribe": f"<{stop}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        },
    )
    try:
        letter.send()
    except (OSError, ValueError) as error:
        logger.error("Mail was not sent: %s", type(error).__name__)
        return False
    return True
