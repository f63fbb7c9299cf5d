"""Refusals and faults, as pages in the site's style or as one line for the table to show."""

import logging
from collections.abc import Callable
from urllib.parse import parse_qsl

from django.conf import settings
from django.core.exceptions import DisallowedRedirect, ObjectDoesNotExist
from django.db import DatabaseError, IntegrityError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string

from engine.errors import GinError
from games.models import Player, User
from games.support import outages
from games.support.limits import LimitError, NoRoomError
from games.support.sessions import SessionReplacedError
from games.support.visitors import has_vanished
from games.table.settings.options import with_defaults

logger = logging.getLogger(__name__)

# Several times the link to the longest hand.
LONGEST_ADDRESS = 12_000

# By the argument of a route that names something private. Nothing here says whether it exists.
_PRIVATE = {
    "game_id": (
        "No such table",
        "Games are private, and your account has no such game or hand.",
        "Games are private. If this one belongs to your account, sign in to see it.",
    ),
    "tournament_id": (
        "No such tournament",
        "A club’s tournaments are private, and none of your clubs has this page.",
        "A club’s tournaments are private. If you are a member, sign in to see this one.",
    ),
    "club_id": (
        "No such page",
        "Clubs are private, and none of yours has this page. To join one, ask its organiser.",
        "Clubs are private. If you are a member of this one, sign in to see it.",
    ),
}


def refusal(
    request: HttpRequest, status: int, heading: str, message: str, *, sign_in: bool = False
) -> HttpResponse:
    if "HX-Request" in request.headers:
        line = HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
        if sign_in:
            # The session has ended, and only the whole page can offer Sign in.
            line["HX-Refresh"] = "true"
        return line
    # Rendered without the request, so that it needs neither the session nor the database.
    context = {
        "heading": heading,
        "message": message,
        "can_retry": status >= 500,
        "return_to": request.get_full_path() if sign_in else "",
        "chosen": with_defaults(dict(parse_qsl(request.COOKIES.get("gin_settings", "")))),
    }
    return HttpResponse(render_to_string("pages/error.html", context), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, 400, "That did not make sense", "The request could not be read.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, 403, "Not this way", "You do not have access to that.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    named = request.resolver_match.kwargs if request.resolver_match else {}
    for argument, (heading, to_an_account, to_a_guest) in _PRIVATE.items():
        if argument in named:
            is_guest = not request.user.is_authenticated
            message = to_a_guest if is_guest else to_an_account
            return refusal(request, 404, heading, message, sign_in=is_guest)
    message = "There is nothing at this address. Check that you have the whole of it."
    return refusal(request, 404, "No such page", message)


def too_many_tries(request: HttpRequest) -> HttpResponse:
    return refusal(request, 429, "Time for a pause", "Too many tries. Please wait a minute.")


def server_error(request: HttpRequest) -> HttpResponse:
    message = "Something went wrong on our side. Your games are safe. Please try again."
    return refusal(request, 500, "A misdeal", message)


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "That page had expired, or cookies are off. Reload it and try again."
    return refusal(request, 403, "Please try again", message)


def repeated_form(request: HttpRequest) -> HttpResponse:
    message = "Your first press is still being dealt with. Wait a moment, then reload this page."
    return refusal(request, 409, "Sent already", message)


class RefusalMiddleware:
    """Turns away oversized requests, and answers those exceptions that are not bugs."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Django's own limit leaves out uploaded files, and applies only once it is reading.
        length = request.META.get("CONTENT_LENGTH") or "0"
        if length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            message = "That is too much to send. Nothing here takes more than a 64 KiB deal record."
            return refusal(request, 413, "Too large", message)
        if len(request.path) + len(request.META.get("QUERY_STRING", "")) > LONGEST_ADDRESS:
            return _too_long(request)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, GinError):
            return refusal(request, 409, "Not just now", str(error))
        if isinstance(error, DisallowedRedirect):
            # Sign in is told where to lead back to, and that can outgrow Django's limit.
            return _too_long(request)
        if isinstance(error, LimitError):
            response = refusal(request, 429, "Time for a pause", str(error))
            response["Retry-After"] = error.seconds
            return response
        if isinstance(error, NoRoomError):
            return _unavailable(request, str(error), seconds=10)
        if isinstance(error, SessionReplacedError):
            return _unavailable(request, str(error), seconds=1)
        if _lost_a_player(request, error):
            # The browser sends it again, and finds things as they are now.
            return redirect(request.get_full_path(), preserve_request=True)
        if isinstance(error, DatabaseError) and _is_a_move(request):
            outages.note_unsaved_move()
        if isinstance(error, OperationalError | InterfaceError):
            outages.note_failure()
            logger.error("Database unavailable: %s", str(error).partition("\n")[0])
            message = "We cannot reach the score book just now. Nothing is lost; please try again."
            return _unavailable(request, message, seconds=5)
        return None


def _is_a_move(request: HttpRequest) -> bool:
    match = request.resolver_match
    return request.method == "POST" and match is not None and match.url_name == "table"


def _lost_a_player(request: HttpRequest, error: Exception) -> bool:
    """Whether the visitor or another player was deleted, or signed in, during this request."""
    if type(error) in (Player.DoesNotExist, User.DoesNotExist):
        return True
    return isinstance(error, IntegrityError | ObjectDoesNotExist) and has_vanished(request)


def _unavailable(request: HttpRequest, message: str, seconds: int) -> HttpResponse:
    response = refusal(request, 503, "One moment", message)
    response["Retry-After"] = seconds
    return response


def _too_long(request: HttpRequest) -> HttpResponse:
    return refusal(request, 414, "Too long", "No address on this site is that long.")
