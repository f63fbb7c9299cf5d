"""Where allauth and Django's sign-in meet our names and our guests."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.auth_backends import AuthenticationBackend
from django.contrib import messages
from django.contrib.auth.hashers import Argon2PasswordHasher
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from games.accounts.services import adopt_guest
from games.limits import address_of
from games.models import User
from games.models.players import name_key, validate_name
from games.visitors import GUEST_KEY

logger = logging.getLogger(__name__)


class PasswordHasher(Argon2PasswordHasher):
    """OWASP's Argon2id costs. Django's take 100 MB a hash, too much for several threads at once."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1


class NameOrEmailBackend(AuthenticationBackend):  # type: ignore[misc]
    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> Any:
        # The database's own case folding covers only ASCII on SQLite, and no Unicode forms.
        named = User.objects.filter(name_key=name_key(credentials.get("username") or "")).first()
        if named:
            credentials["username"] = named.username
        return super().authenticate(request, **credentials)

    def get_user(self, user_id: int) -> User | None:
        # In SQL, because each move of a signed-in player comes through here.
        users = User.objects.raw("SELECT * FROM games_user WHERE id = %s AND is_active", [user_id])
        return next(iter(users), None)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_password_mismatch": "That name and password do not match.",
        "email_password_mismatch": "That e-mail address and password do not match.",
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name = " ".join(User.normalize_username(username).split())
        validate_name(name)
        User._meta.get_field("username").run_validators(name)
        if not shallow and User.objects.filter(name_key=name_key(name)).exists():
            raise ValidationError("That name is taken.")
        return name

    def login(self, request: HttpRequest, user: User) -> None:
        guest_id = request.session.pop(GUEST_KEY, None)
        adopt_guest(user, guest_id)
        super().login(request, user)

    def get_client_ip(self, request: HttpRequest) -> str:
        return address_of(request)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:
            logger.error("Mail was not sent: %s", type(error).__name__)
            messages.error(self.request, "We could not send the e-mail. Please try again later.")
