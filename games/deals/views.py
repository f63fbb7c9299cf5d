from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django.views.decorators.vary import vary_on_headers

from engine.errors import UnreadableError
from engine.hand import Hand as HandState
from engine.loretta import Level
from games.deals import records, services
from games.deals.forms import OpenDealForm, ReplayForm
from games.models import Share
from games.play.comparison import sharer_name
from games.play.queries import own_hand, sitting_at
from games.seeds import seeds
from games.viewer import viewer
from games.visitors import ensure_player

page_or_form = require_http_methods(["GET", "HEAD", "POST"])


@require_POST
def replay(request: HttpRequest, game_id: UUID, number: int | None = None) -> HttpResponse:
    hand = own_hand(request, game_id, number)
    level, from_her_seat = _choices(request, Level(hand.game.level))
    return redirect(services.replay(hand, level, from_her_seat=from_her_seat))


@never_cache
@vary_on_headers("HX-Request")
@require_safe
def details(request: HttpRequest, game_id: UUID, number: int | None = None) -> HttpResponse:
    hand = own_hand(request, game_id, number)
    target = getattr(hand, "share", hand if hand.outcome else hand.game)
    link = request.build_absolute_uri(target.get_absolute_url())
    sitting = sitting_at(hand)
    context = {"record": records.record_of(sitting, link), "is_whole": sitting.may_show_deck}
    is_swap = "HX-Request" in request.headers
    return render(request, "deals/details.html" if is_swap else "deals/details_page.html", context)


@require_POST
def share(request: HttpRequest, game_id: UUID, number: int) -> HttpResponse:
    hand = own_hand(request, game_id, number)
    if "revoke" in request.POST:
        Share.objects.filter(hand=hand).delete()
    else:
        services.share(hand)
    return redirect(f"{hand.get_absolute_url()}#share")


@never_cache
@page_or_form
def shared(request: HttpRequest, token: str) -> HttpResponse:
    link = get_object_or_404(Share.objects.select_related("hand__game__player__user"), token=token)
    if request.method == "POST":
        return redirect(services.play_shared(ensure_player(request), link))
    game = link.hand.game
    return render(
        request, "deals/shared.html", {"name": sharer_name(link.hand), "terms": game.terms}
    )


@page_or_form
def open_deal(request: HttpRequest) -> HttpResponse:
    form = OpenDealForm(request.POST, request.FILES) if request.method == "POST" else OpenDealForm()
    if not form.is_valid():
        return render(request, "deals/open.html", {"form": form})
    state = form.cleaned_data["state"]
    if "play" in request.POST:
        return _practise(request, state, "An opened deal")
    return redirect("opened-deal", records.pack(state))


@page_or_form
def opened(request: HttpRequest, code: str) -> HttpResponse:
    return _view_or_play(request, records.unpack(code), "An opened deal")


@page_or_form
def seed(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in seeds():
        raise Http404
    named = seeds()[slug]
    return _view_or_play(request, named.state, named.title, named.lesson)


def _view_or_play(
    request: HttpRequest, state: HandState, title: str, lesson: str = ""
) -> HttpResponse:
    if request.method == "POST":
        return _practise(request, state, title)
    context = {
        "viewer": viewer(request, state),
        "form": ReplayForm(),
        "title": title,
        "lesson": lesson,
    }
    return render(request, "deals/view.html", context)


def _practise(request: HttpRequest, state: HandState, title: str) -> HttpResponse:
    level, from_her_seat = _choices(request, Level.STANDARD)
    player = ensure_player(request)
    return redirect(services.practise(player, state, level, title, from_her_seat=from_her_seat))


def _choices(request: HttpRequest, usual_level: Level) -> tuple[Level, bool]:
    form = ReplayForm({"level": usual_level, **request.POST.dict()})
    if not form.is_valid():
        raise UnreadableError("Choose one of Loretta's levels, and your cards or hers.")
    return form.cleaned_data["level"], form.cleaned_data["seat"] == "hers"
