"""Tells an account's confirmed address of a change that its owner may not have made."""

import logging
from functools import partial

from django.conf import settings
from django.core.mail import send_mail
from django.db import transaction
from django.template.loader import render_to_string

from games.models import User
from games.people.accounts.queries import confirmed_address

logger = logging.getLogger(__name__)


class PasswordAlert:
    """Mails news of a new password. It is a validator, since Django tells those of every change."""

    def validate(self, password: str, user: User | None = None) -> None:
        """Accepts any password."""

    def get_help_text(self) -> str:
        return "A confirmed e-mail address is told of the change, if this site sends mail."

    def password_changed(self, password: str, user: User) -> None:
        _alert(user, confirmed_address(user), "password_changed")


def tell_old_address(user: User, old: str) -> None:
    """Mails `old`, which was the account's confirmed address, if it no longer is."""
    if old != confirmed_address(user):
        _alert(user, old, "address_changed" if user.email else "address_removed")


def tell_of_staff(user: User, text: str) -> None:
    """Mails what staff have done, to a player who can no longer sign in to read it."""
    _alert(user, confirmed_address(user), "staff", text=text)


def _alert(user: User, address: str, letter: str, **more: str) -> None:
    # After the commit, so that a slow mail server holds no lock.
    if address and settings.SENDS_MAIL:
        transaction.on_commit(partial(_send, user.username, address, letter, **more))


def _send(name: str, address: str, letter: str, **more: str) -> None:
    """Sends an alert, and only logs a failure: the change may be what shuts a thief out."""
    context = {"name": name, "site": settings.SITE_HOST, **more}
    subject, body = (
        render_to_string(f"people/accounts/mail/{letter}_{part}.txt", context)
        for part in ("subject", "message")
    )
    try:
        send_mail(settings.ACCOUNT_EMAIL_SUBJECT_PREFIX + subject.strip(), body, None, [address])
    except (OSError, ValueError) as error:
        logger.error("Mail was not sent: %s", type(error).__name__)
