"""The Account page, and exporting or deleting what an account holds."""

from collections.abc import Iterator

from allauth.core import ratelimit
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render

from games.models import Export, User
from games.models.players import NAME_HELD
from games.people.accounts import preparing, renaming, services
from games.people.accounts.adapter import too_many_tries
from games.people.accounts.address_views import address_context
from games.people.accounts.forms import NewNameForm, PasswordForm
from games.support import limits
from games.support.downloads import attachment
from games.support.pacing import paced
from games.support.views import page_or_form, posted, read_only_page
from games.support.visitors import ensure_player, find_player

SECONDS_TO_WAIT = 2


@page_or_form
@login_required
def account(request: HttpRequest) -> HttpResponse:
    player = ensure_player(request)
    if request.method == "POST":
        player.listed = "listed" in request.POST
        player.save(update_fields=["listed"])
        messages.success(request, "Saved.")
        return redirect("account")
    assert isinstance(request.user, User)
    context = {"player": player, **address_context(request.user)}
    return render(request, "people/accounts/account.html", context)


@page_or_form
@login_required
def change_name(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    if not ratelimit.consume(request, action="reauthenticate"):
        return too_many_tries(request)
    player, form = ensure_player(request), NewNameForm(request.user, posted(request))
    if form.is_valid():
        renaming.rename(player, form.cleaned_data["name"])
        messages.success(request, "Your name is changed.")
        return redirect("account")
    context = {
        "form": form,
        "not_before": renaming.next_change(player),
        "between_changes": renaming.BETWEEN_CHANGES,
        "held": NAME_HELD,
    }
    return render(request, "people/accounts/name.html", context)


@page_or_form
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    if not ratelimit.consume(request, action="reauthenticate"):
        return too_many_tries(request)
    form = PasswordForm(user, posted(request))
    if not form.is_valid():
        return render(request, "people/accounts/delete.html", {"form": form})
    services.delete_account(user)
    logout(request)
    messages.success(request, "Your account and all its games are deleted.")
    return redirect("home")


@read_only_page
def download(request: HttpRequest, extension: str) -> HttpResponseBase:
    """Sends an export. A browser waits for a large one on a page, and a program gets it slowly."""
    player, form = find_player(request), preparing.FORMATS[extension]
    if player is None:
        raise Http404
    limits.EXPORTS.spend(player.pk)
    pieces, name = form.write(player), f"gin-rummy.{extension}"
    if not preparing.is_large(player, extension):
        return attachment(pieces, form.content_type, name)
    if "text/html" in request.headers.get("Accept", ""):
        return redirect(preparing.ask_for(player, extension))
    if preparing.ONE_AT_A_TIME.locked():
        raise limits.NoRoomError("Another large export is being written.")
    return attachment(_slowly(pieces), form.content_type, name)


@read_only_page
def prepared(request: HttpRequest, extension: str) -> HttpResponseBase:
    player = find_player(request)
    wanted = player.exports.filter(extension=extension).first() if player else None
    if wanted and wanted.is_ready and "file" in request.GET:
        return _file(wanted)
    wanted = wanted and preparing.revive(wanted)
    context = {"export": wanted, "extension": extension, "seconds": SECONDS_TO_WAIT}
    return render(request, "people/accounts/export.html", context)


def _file(wanted: Export) -> HttpResponseBase:
    content_type = preparing.FORMATS[wanted.extension].content_type
    response = attachment(preparing.contents(wanted), content_type, str(wanted))
    # Compressing it again would take longer than any request may.
    response["Content-Encoding"] = "identity"
    return response


def _slowly(pieces: Iterator[str]) -> Iterator[str]:
    with preparing.ONE_AT_A_TIME:
        yield from paced(pieces)
