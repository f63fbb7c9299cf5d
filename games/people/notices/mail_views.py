"""Asking for mails about your turn, and stopping them."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from games.models import MailWish, Player
from games.people.notices.mail import ask_for_mails
from games.support.site import site_url
from games.support.views import page_or_form
from games.support.visitors import ensure_player


@require_POST
@login_required
def mails(request: HttpRequest) -> HttpResponse:
    player = ensure_player(request)
    if request.POST.get("mails") != "on":
        _stop_mails(request, player)
    elif settings.SENDS_MAIL:
        ask_for_mails(player, site_url(request), only_turns=True)
        messages.success(request, "We will mail you when a Relaxed game is waiting for you.")
    else:
        messages.error(request, "This site sends no mail, so it cannot tell you of your turn.")
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
    return redirect(back if is_ours else "friends")


@csrf_exempt
@page_or_form
def stop_mails(request: HttpRequest, token: str) -> HttpResponse:
    """Stops a player's mails on a POST, since mail programs open links.

    The token is proof enough. A mail provider posts with no cookie, and follows no redirect.
    """
    wish = MailWish.objects.filter(token=token).first()
    if request.method != "POST":
        return render(request, "people/notices/stop_mails.html", {"wish": wish})
    if wish:
        _stop_mails(request, wish.player)
    if "List-Unsubscribe" in request.POST:
        return HttpResponse("The mails are stopped.", content_type="text/plain")
    return redirect("stop-mails", token)


def _stop_mails(request: HttpRequest, player: Player) -> None:
    MailWish.objects.filter(player=player).delete()
    messages.success(request, "We will mail you no more notices.")
