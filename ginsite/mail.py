"""Sends mail in the site's name. Django would give the machine's, and has no setting for it."""

from collections.abc import Sequence
from email.utils import make_msgid
from smtplib import SMTP, SMTP_SSL
from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage
from django.core.mail.backends import smtp


class EmailBackend(smtp.EmailBackend):
    @property
    def connection_class(self) -> Any:
        """Connects as Django does, but greets the mail server with the site's name."""
        connect = SMTP_SSL if settings.EMAIL_USE_SSL else SMTP
        greeting = {"local_hostname": settings.SITE_HOST}
        return lambda *address, **options: connect(*address, **options | greeting)

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        for message in email_messages:
            message.extra_headers["Message-ID"] = make_msgid(domain=settings.SITE_HOST)
        return super().send_messages(email_messages)
