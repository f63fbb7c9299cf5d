"""Asks staff for their password again before the admin shows them an account or a player.

Those pages set any password or address, and delete any account, so an open browser is not enough.
"""

from collections.abc import Callable
from datetime import timedelta

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

STANDING = "account"
"""The subject of the notice that staff have closed an account, or reopened it."""
PASSWORD_GIVEN_AT = "password_given_at"
PASSWORD_TIMEOUT = timedelta(minutes=5)
_GUARDED = ("admin:games_user_", "admin:games_player_", "admin:auth_user_")


def note_password(request: HttpRequest) -> None:
    """Records that this browser has just given its account's password."""
    request.session[PASSWORD_GIVEN_AT] = timezone.now().timestamp()


class StaffPasswordMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        assert request.resolver_match is not None
        if request.resolver_match.view_name.startswith(_GUARDED) and request.user.is_staff:
            oldest = (timezone.now() - PASSWORD_TIMEOUT).timestamp()
            if request.session.get(PASSWORD_GIVEN_AT, 0) < oldest:
                return redirect_to_login(request.get_full_path(), "account_reauthenticate")
        return None
