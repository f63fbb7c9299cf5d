"""Where each request stands in a rush, and the light page for one that there is no room for."""

import random
from datetime import timedelta
from typing import Any, NamedTuple

from csp.constants import HEADER
from csp.utils import build_policy
from django.conf import settings
from django.core.exceptions import BadRequest, SuspiciousOperation
from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils import timezone

from games.contests.daily import dates
from ginsite.admission import Precedence

_FOR_THE_SEATED = ("/games/", "/static/", "/healthz", "/metrics")
_WAIT_TIMEOUTS = {Precedence.KNOWN: 3.0, Precedence.NEW: 1.0}
# Spread out, so that those who were turned away together do not come back together.
_RETRY_SECONDS = range(3, 9)
# Nobody is turned away just before a date closes, when coming back later could cost a streak.
_LAST_CALL = timedelta(minutes=5)
_FORM = "application/x-www-form-urlencoded"
_MAX_FORM_BYTES = 2048
_MESSAGE = "The square is full just now. Nothing is lost; please try again in a moment."


class Claim(NamedTuple):
    precedence: Precedence
    timeout: float | None
    """How long it waits before it is turned away. None if it waits however long it takes."""


def claim_of(environ: dict[str, Any], body: bytes) -> Claim:
    """Places a request at sight: asking the database would be the very work that must wait."""
    if environ["PATH_INFO"].startswith(_FOR_THE_SEATED):
        return Claim(Precedence.SEATED, None)
    is_post = environ["REQUEST_METHOD"] == "POST"
    is_known = is_post or f"{settings.SESSION_COOKIE_NAME}=" in environ.get("HTTP_COOKIE", "")
    precedence = Precedence.KNOWN if is_known else Precedence.NEW
    must_wait = _is_last_call() or (is_post and not _can_be_sent_again(environ, body))
    return Claim(precedence, None if must_wait else _WAIT_TIMEOUTS[precedence])


def _is_last_call() -> bool:
    return dates.closes_at(dates.first_open()) - timezone.now() < _LAST_CALL


def _can_be_sent_again(environ: dict[str, Any], body: bytes) -> bool:
    """Whether the light page may hold this form and send it again.

    It must hold no password or file. It sends from our own address, so the form must be ours too.
    """
    own = f"://{environ.get('HTTP_HOST')}"
    is_ours = environ.get("HTTP_ORIGIN", own).endswith(own)
    is_small_form = (
        environ.get("CONTENT_TYPE", "").startswith(_FORM) and len(body) < _MAX_FORM_BYTES
    )
    return is_ours and is_small_form and b"password" not in body


def full_house(environ: dict[str, Any], start_response: Any) -> list[bytes]:
    """Sends the light page, as a WSGI application that needs no thread and no database."""
    request, seconds = WSGIRequest(environ), random.choice(_RETRY_SECONDS)
    if "HX-Request" in request.headers:
        response = HttpResponse(_MESSAGE, content_type="text/plain; charset=utf-8")
    else:
        context = {"seconds": seconds, "is_form": request.method == "POST", "form": _form(request)}
        response = HttpResponse(render_to_string("pages/full_house.html", context))
    headers = {"Retry-After": str(seconds), "Cache-Control": "no-store", HEADER: build_policy()}
    start_response("503 Service Unavailable", [*response.items(), *headers.items()])
    return [response.content]


def _form(request: WSGIRequest) -> list[tuple[str, list[str]]]:
    try:
        return list(request.POST.lists())
    except (BadRequest, SuspiciousOperation):
        return []
