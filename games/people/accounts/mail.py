"""The mails that carry a link for an account."""

from allauth.account.adapter import get_adapter
from allauth.account.forms import default_token_generator
from allauth.account.models import EmailConfirmationHMAC
from allauth.account.utils import passthrough_next_redirect_url, user_pk_to_url_str
from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse

from games.models import User
from games.people.accounts import addresses
from games.people.accounts.queries import owner_of
from games.support import limits
from games.support.site import absolute_url


def send_confirmation(request: HttpRequest, user: User, address: str) -> None:
    limits.CONFIRMATIONS.spend(user.pk)
    key = EmailConfirmationHMAC(addresses.ask_for(user, address)).key
    link = absolute_url(request, reverse("account_confirm_email", args=[key]))
    if _send(request, "confirm", address, link=link):
        messages.success(request, f"We have sent a link to {address}. Open it to confirm.")


def send_reset(request: HttpRequest, address: str) -> bool:
    """Mails a link to reset the password, or word that there is no account.

    Any address gets a mail, so that neither a delay nor a failure shows which are registered.
    """
    user = owner_of(address)
    if user is None or not user.is_active:
        return _send(request, "no_reset", address)
    key = [user_pk_to_url_str(user), default_token_generator.make_token(user)]
    link = absolute_url(request, reverse("account_reset_password_from_key", args=key))
    link = passthrough_next_redirect_url(request, link, "next")
    return _send(request, "reset", address, link=link, name=user.username)


def _send(request: HttpRequest, letter: str, address: str, **context: str) -> bool:
    return bool(get_adapter(request).send_mail(f"people/accounts/mail/{letter}", address, context))
