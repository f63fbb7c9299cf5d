"""The list of notices, their settings, and what a page's scripts ask for."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from engine.errors import UnreadableError
from games.people.notices import inbox, subscriptions
from games.people.notices.forms import NoticeSettingsForm
from games.support import limits
from games.support.site import site_url
from games.support.views import page_or_form, posted, read_only_page
from games.support.visitors import ensure_player, find_player

PAGE_SIZE = 30


@read_only_page
def notices(request: HttpRequest) -> HttpResponse:
    """Lists a page of notices, which reads them."""
    player, asked = find_player(request), request.GET.get("page", "")[:4]
    number = max(int(asked), 1) if asked.isdecimal() else 1
    found = (
        list(inbox.wanted(player)[(number - 1) * PAGE_SIZE :][: PAGE_SIZE + 1]) if player else []
    )
    inbox.mark_all_read(found[:PAGE_SIZE])
    context = {"notices": found[:PAGE_SIZE], "older": len(found) > PAGE_SIZE and number + 1}
    return render(request, "people/notices/notices.html", context)


@page_or_form
def notice_settings(request: HttpRequest) -> HttpResponse:
    form = NoticeSettingsForm(posted(request), find_player(request))
    if not form.is_valid():
        return render(request, "people/notices/settings.html", {"form": form})
    player = ensure_player(request)
    limits.NOTICE_SETTINGS.spend(player.pk)
    form.save(player, site_url(request))
    messages.success(request, "Saved.")
    return redirect("notice-settings")


@require_POST
def check(request: HttpRequest) -> JsonResponse:
    """Gives a page the count, and, if it is in view, whatever it should show."""
    player, sight = find_player(request), request.POST.get("sight")
    beside = request.POST.get("beside", "")[:64].replace("\0", "")
    if player is None:
        return JsonResponse({"unread": 0, "untold": []})
    if sight == "covered":
        inbox.hold_back_push(player)
    untold = inbox.take_untold(player, beside) if sight == "visible" else []
    shown = [{"text": str(notice), "address": notice.address} for notice in untold]
    return JsonResponse({"unread": inbox.count_unread(player, beside), "untold": shown})


@require_POST
def subscribe(request: HttpRequest) -> HttpResponse:
    """Starts pushes to this browser or, with `do=stop`, ends them."""
    if request.POST.get("do") == "stop":
        subscriptions.unsubscribe(request)
    else:
        columns, player = _subscription_in(request), ensure_player(request)
        limits.NOTICE_SETTINGS.spend(player.pk)
        subscriptions.subscribe(request, player, columns)
    return HttpResponse(status=204)


@csrf_exempt
@require_POST
def renew(request: HttpRequest) -> HttpResponse:
    """Takes a changed subscription from the service worker, which has no CSRF token."""
    limits.NOTICE_SETTINGS.spend(limits.address_of(request))
    subscriptions.renew(request.POST.get("old", "").replace("\0", ""), _subscription_in(request))
    return HttpResponse(status=204)


@read_only_page
def service_worker(request: HttpRequest) -> HttpResponse:
    """Serves the worker from the site's root, so that it may open any page."""
    return render(request, "people/notices/service-worker.js", content_type="text/javascript")


def _subscription_in(request: HttpRequest) -> dict[str, str]:
    form = subscriptions.SubscriptionForm(request.POST)
    if not form.is_valid():
        raise UnreadableError("This browser’s push service is not one that we know.")
    return form.cleaned_data
