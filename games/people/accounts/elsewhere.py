"""Lets a guest carry on in another browser, by a link that works once."""

from datetime import timedelta

from django.contrib import messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone

from games.models import GuestLink
from games.models.locks import lock_players
from games.models.play import new_token
from games.people.accounts.services import merge
from games.support import limits
from games.support.site import absolute_url
from games.support.views import page_or_form
from games.support.visitors import GUEST_KEY, ensure_player, find_player

LIFETIME = timedelta(minutes=10)


@page_or_form
def elsewhere(request: HttpRequest) -> HttpResponse:
    """Makes a guest's link on a press, in place of any earlier one, and shows it."""
    if request.method == "POST" and not request.user.is_authenticated:
        guest = ensure_player(request)
        limits.GUEST_LINKS.spend(guest.pk)
        columns = {"token": new_token(), "expires_at": timezone.now() + LIFETIME}
        GuestLink.objects.update_or_create(player=guest, defaults=columns)
    if request.method == "POST":
        return redirect("elsewhere")
    player = find_player(request)
    link = player and _open_links().filter(player=player).first()
    address = link and absolute_url(request, reverse("arrive", args=[link.token]))
    return render(request, "people/accounts/elsewhere.html", {"link": link, "address": address})


@page_or_form
def arrive(request: HttpRequest, token: str) -> HttpResponse:
    """Takes the guest into this browser, only on a press, since chat programs open links."""
    link, here = _open_links().filter(token=token).first(), find_player(request)
    is_own = link is not None and link.player == here
    if link and not is_own and request.method == "POST" and _move(request, link):
        messages.success(request, "Your games are here.")
        return redirect("home")
    is_open = link is not None and (is_own or request.method != "POST")
    context = {"is_open": is_open, "is_own": is_own, "has_played": here}
    return render(request, "people/accounts/arrive.html", context, status=200 if is_open else 410)


@transaction.atomic
def _move(request: HttpRequest, link: GuestLink) -> bool:
    """Spends a link, unless another browser just has. It signs nobody in to an account."""
    guest = link.player
    here = ensure_player(request) if request.user.is_authenticated else find_player(request)
    lock_players(guest.pk, here.pk if here else None)
    if not _open_links().filter(token=link.token).delete()[0]:
        return False
    if here and here.user_id:
        merge(guest, here)
        return True
    if here:
        merge(here, guest)
    request.session[GUEST_KEY] = guest.pk
    return True


def _open_links() -> QuerySet[GuestLink]:
    return GuestLink.objects.filter(expires_at__gt=timezone.now(), player__user=None)
