"""The privacy, terms and contact pages. Their periods are read from the code that keeps them."""

import re
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.friends import invitations
from games.models import PageText
from games.models.players import NAME_HELD
from games.moderation import reports
from games.people.accounts import preparing, renaming
from games.people.notices import sending
from games.support.views import read_only_page


@read_only_page
def page(request: HttpRequest, name: str) -> HttpResponse:
    own = PageText.objects.filter(page=name).first()
    context = {
        "own_text": own and _paragraphs(own.text),
        "operator": settings.OPERATOR_NAME,
        "postal_address": settings.OPERATOR_ADDRESS,
        "email": settings.OPERATOR_EMAIL,
        "backup_days": settings.BACKUP_DAYS,
        "days": _days(),
    }
    return render(request, f"pages/small_print/{name}.html", context)


def _paragraphs(text: str) -> list[tuple[bool, str]]:
    """Splits the operator's text, and says of each piece whether it is a heading."""
    pieces = re.split(r"\n\s*\n|^(#.*)$", text.replace("\r", ""), flags=re.MULTILINE)
    stripped = filter(None, (piece and piece.strip() for piece in pieces))
    return [(piece.startswith("#"), piece.lstrip("# ")) for piece in stripped]


def _days() -> dict[str, int]:
    periods = {
        "session": timedelta(seconds=settings.SESSION_COOKIE_AGE),
        "notice": sending.LIFETIME,
        "invitation": invitations.REMEMBERED,
        "download": preparing.KEPT,
        "old_name": NAME_HELD,
        "new_name": renaming.BETWEEN_CHANGES,
        "report": reports.KEPT,
    }
    return {name: period.days for name, period in periods.items()}
