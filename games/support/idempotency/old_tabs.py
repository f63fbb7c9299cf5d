"""Signing in gives a browser a new CSRF secret. The forms in its other tabs must go on working."""

import re
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import _does_token_match  # type: ignore[attr-defined]

FORMER_COOKIE = "gin_csrf_former"
# The names in releases 1 and 2, for a tab left open through the upgrade. They are never written.
_OLD_COOKIES = ("csrftoken", "csrfformer")
SECRETS_KEPT = 5
_SECRET = re.compile("[a-zA-Z0-9]{32}")
# A form sends the secret masked, and a script sends it as it is.
_TOKEN = re.compile("([a-zA-Z0-9]{32}){1,2}")


def secrets_of(request: HttpRequest) -> list[str]:
    """The browser's CSRF secret, then those that it had before its latest sign-ins."""
    return _secrets_in(request, settings.CSRF_COOKIE_NAME, FORMER_COOKIE)


def secret_of_form(request: HttpRequest) -> str | None:
    """The secret that the form was drawn with, provided that it is one of this browser's."""
    token = request.POST.get("csrfmiddlewaretoken") or request.headers.get("X-CSRFToken", "")
    if not _TOKEN.fullmatch(token):
        return None
    held = secrets_of(request) + _secrets_in(request, *_OLD_COOKIES)
    return next((each for each in held if _does_token_match(token, each)), None)


def _secrets_in(request: HttpRequest, *names: str) -> list[str]:
    cookies = (request.COOKIES.get(name, "") for name in names)
    return _SECRET.findall(".".join(cookies))[:SECRETS_KEPT]


class OldTabMiddleware:
    """Goes before Django's CSRF middleware, which still makes every check."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        held = secrets_of(request)
        response = self.get_response(request)
        if held and request.META.get("CSRF_COOKIE") not in held:
            response.set_cookie(
                FORMER_COOKIE,
                ".".join(held),
                max_age=settings.CSRF_COOKIE_AGE,
                secure=settings.CSRF_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    def process_view(self, request: HttpRequest, *view: object) -> None:
        # The secret changes in case a stranger knew the old one. So an old one counts only with
        # an Origin, which Django requires to be ours, and which a stranger's page cannot forge.
        if "HTTP_ORIGIN" in request.META and (secret := secret_of_form(request)):
            request.COOKIES[settings.CSRF_COOKIE_NAME] = secret
