"""Where allauth and Django's sign-in meet our names and our guests."""

import logging
from datetime import timedelta
from hashlib import sha256
from typing import Any, cast

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.auth_backends import AuthenticationBackend
from allauth.core import ratelimit
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.hashers import Argon2PasswordHasher
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from games.models import Notice, User
from games.models.players import name_key, why_taken
from games.people.accounts.mail import send_confirmation
from games.people.accounts.queries import account_called, confirmed_address, waiting_address
from games.people.accounts.services import adopt_guest
from games.people.accounts.staff import STANDING, note_password
from games.support.limits import address_of, count_use, forget_uses
from games.support.names import clean_name
from games.support.visitors import GUEST_KEY

logger = logging.getLogger(__name__)

MAX_TRIES = 5
PAUSE = timedelta(minutes=5)
_OR_PAUSED = "or five wrong passwords have paused the account for five minutes."


class PasswordHasher(Argon2PasswordHasher):
    """Argon2id at OWASP's costs. Django's take 100 MB a hash, too much for several threads."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1


class NameOrEmailBackend(AuthenticationBackend):  # type: ignore[misc]
    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> Any:
        """Checks a password, unless wrong ones have paused the account.

        A paused account looks like an unknown one, or pausing would tie addresses to names.
        """
        user = account_called(credentials.get("username") or credentials.get("email") or "")
        # Counted before the check, so that guesses sent together are all counted.
        is_open = user and not count_use(_tries_at(user), MAX_TRIES, PAUSE)
        name = user.username if user and is_open else None
        found = super().authenticate(request, username=name, password=credentials.get("password"))
        if found:
            forget_uses(_tries_at(found))
        return found


def too_many_tries(request: HttpRequest) -> HttpResponse:
    """The answer to a request that one of allauth's limits has refused."""
    return cast(HttpResponse, ratelimit.respond_429(request))


def _tries_at(user: User) -> str:
    return f"passwords:{user.pk}"


def _tries_as(email: str = "", username: str = "", **_: Any) -> str:
    return f"sign-ins:{sha256((email or name_key(username)).encode()).hexdigest()}"


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_password_mismatch": f"That name and password do not match, {_OR_PAUSED}",
        "email_password_mismatch": (
            f"That e-mail address and password do not match, {_OR_PAUSED} "
            "Until your address is confirmed, use your name."
        ),
        "too_many_login_attempts": "Too many failed tries. Please wait five minutes.",
        "enter_current_password": "That is not your password.",
        "incorrect_password": f"That is not your password, {_OR_PAUSED}",
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name = clean_name(username)
        if not shallow and (reason := why_taken(name)):
            raise ValidationError(reason)
        return name

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        """Counts a try at a name or address. allauth would count apart for each of our hosts."""
        super().pre_authenticate(request, **credentials)
        if count_use(_tries_as(**credentials), MAX_TRIES, PAUSE):
            raise self.validation_error("too_many_login_attempts")

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        user = super().authenticate(request, **credentials)
        if user:
            forget_uses(_tries_as(**credentials))
        return user

    @transaction.atomic
    def login(self, request: HttpRequest, user: User) -> None:
        """Signs in and takes the guest along, at one moment as far as other tabs can tell."""
        adopt_guest(user, request.session.pop(GUEST_KEY, None))
        super().login(request, user)

    def post_login(self, request: HttpRequest, user: User, *, signup: bool, **more: Any) -> Any:
        response = super().post_login(request, user, signup=signup, **more)
        if signup and user.email:
            send_confirmation(request, user, user.email)
        elif settings.SENDS_MAIL and (address := waiting_address(user)):
            messages.info(request, f"Please confirm {address}. Account can send you the link.")
        return response

    def respond_user_inactive(self, request: HttpRequest, user: User) -> Any:
        """Passes on why staff closed an account, to whoever has just given its password."""
        for notice in Notice.objects.filter(player__user=user, subject=STANDING):
            messages.info(request, f"{notice}.")
        return super().respond_user_inactive(request, user)

    def set_password(self, user: User, password: str) -> None:
        super().set_password(user, password)
        forget_uses(_tries_at(user))
        forget_uses(_tries_as(username=user.username))
        forget_uses(_tries_as(email=confirmed_address(user)))

    def reauthenticate(self, user: User, password: str) -> bool:
        is_right = bool(super().reauthenticate(user, password))
        if is_right and user.is_staff:
            note_password(self.request)
        return is_right

    def get_reauthentication_methods(self, user: User) -> list[dict[str, Any]]:
        # Only the password: allauth would mail a code even to an address that staff have changed.
        methods = super().get_reauthentication_methods(user)
        return [method for method in methods if method["id"] == "reauthenticate"]

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def get_client_ip(self, request: HttpRequest) -> str:
        return address_of(request)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> bool:
        try:
            super().send_mail(template_prefix, email, context)
        except (OSError, ValueError) as error:
            logger.error("Mail was not sent: %s", type(error).__name__)
            messages.error(self.request, "We could not send the e-mail. Please try again later.")
            return False
        return True
