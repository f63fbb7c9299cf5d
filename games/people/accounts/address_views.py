"""The pages for an account's e-mail address, and for asking to reset a password.

They take the place of allauth's, which trust unconfirmed addresses and call every mail sent.
"""

from allauth.account.utils import get_next_redirect_url
from allauth.core import ratelimit
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.models import User
from games.people.accounts import addresses, mail, queries
from games.people.accounts.adapter import too_many_tries
from games.people.accounts.forms import AddressForm, NewAddressForm, PasswordForm
from games.support.views import page_or_form, posted


@page_or_form
@login_required
def email(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    if "password" in request.POST and not ratelimit.consume(request, action="reauthenticate"):
        return too_many_tries(request)
    named = AddressForm(request.POST)
    if "action_remove" in request.POST and named.is_valid():
        return _remove(request, user, named.cleaned_data["email"])
    if "action_send" in request.POST and named.is_valid():
        _resend(request, user, named.cleaned_data["email"])
        return redirect("account_email")
    return _add(request, user)


def address_context(user: User) -> dict[str, str]:
    return {"confirmed": queries.confirmed_address(user), "waiting": queries.waiting_address(user)}


def _add(request: HttpRequest, user: User) -> HttpResponse:
    form = NewAddressForm(user, posted(request))
    if not form.is_valid():
        return render(
            request, "people/accounts/email.html", {"form": form, **address_context(user)}
        )
    _ask_to_confirm(request, user, form.cleaned_data["email"])
    return redirect("account_email")


def _resend(request: HttpRequest, user: User, address: str) -> None:
    """Mails the link again. It asks for no password, so the address must be the account's."""
    if address in address_context(user).values():
        _ask_to_confirm(request, user, address)
    else:
        messages.info(request, f"Your account no longer asks for {address}, so we sent nothing.")


def _ask_to_confirm(request: HttpRequest, user: User, address: str) -> None:
    if address == queries.confirmed_address(user):
        messages.info(request, f"{address} is confirmed already.")
    elif settings.SENDS_MAIL:
        mail.send_confirmation(request, user, address)
    else:
        messages.error(request, f"This site sends no mail, so {address} cannot be confirmed.")


def _remove(request: HttpRequest, user: User, address: str) -> HttpResponse:
    """Removes an address, after a page that asks for the password."""
    form = PasswordForm(user, request.POST if "password" in request.POST else None)
    if not form.is_valid():
        context = {"form": form, "address": address, **address_context(user)}
        return render(request, "people/accounts/remove_email.html", context)
    addresses.remove(user, address)
    messages.success(request, f"{address} is removed from your account.")
    return redirect("account_email")


@page_or_form
def confirm_email(request: HttpRequest, key: str) -> HttpResponse:
    """Confirms an address for its signed-in account. A mistyped one mails a stranger the link."""
    row = queries.address_to_confirm(key)
    is_yours = row is not None and row.user == request.user
    if row and is_yours and request.method == "POST":
        addresses.confirm(row.user, row.email)
        messages.success(request, f"{row.email} is confirmed.")
        return redirect("account")
    context = {"address": row.email if row else "", "is_yours": is_yours}
    return render(request, "people/accounts/confirm_email.html", context)


@page_or_form
def reset_password(request: HttpRequest) -> HttpResponse:
    form = AddressForm(posted(request))
    if settings.SENDS_MAIL and form.is_valid():
        address = form.cleaned_data["email"]
        if not ratelimit.consume(request, action="reset_password", key=address):
            return too_many_tries(request)
        if mail.send_reset(request, address):
            return redirect("account_reset_password_done")
    context = {"form": form, "next": get_next_redirect_url(request)}
    return render(request, "account/password_reset.html", context)
