from dataclasses import dataclass
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django.views.decorators.vary import vary_on_headers

from engine.errors import UnreadableError
from engine.hand import Hand as HandState
from engine.loretta import Level
from games.deals import links, records, services
from games.deals.forms import OpenDealForm, ReplayForm
from games.models import Share
from games.play.comparison import sharer_name
from games.play.queries import own_hand, sitting_at
from games.seeds import seeds
from games.viewer import viewer
from games.visitors import ensure_player, is_visitor

page_or_form = require_http_methods(["GET", "HEAD", "POST"])


@dataclass(frozen=True, repr=False)
class Offer:
    """A deal that anyone may view or play."""

    state: HandState
    title: str = "An opened deal"
    lesson: str = ""
    level: Level = Level.STANDARD
    scores: tuple[int, int] = (0, 0)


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
    link = request.build_absolute_uri(reverse("linked-deal", args=[links.pointer_to(hand)]))
    sitting = sitting_at(hand)
    context = {"record": records.record_of(sitting, link), "is_whole": sitting.may_show_deck}
    is_swap = "HX-Request" in request.headers
    return render(request, "deals/details.html" if is_swap else "deals/details_page.html", context)


@require_POST
def share(request: HttpRequest, game_id: UUID, number: int) -> HttpResponse:
    hand = own_hand(request, game_id, number)
    if "revoke" in request.POST:
        services.revoke(hand)
    else:
        services.share(hand)
    return redirect(f"{hand.get_absolute_url()}#share")


@never_cache
@page_or_form
def shared(request: HttpRequest, token: str) -> HttpResponse:
    link = Share.objects.select_related("hand__game__player__user").filter(token=token).first()
    if link is None:
        return render(request, "deals/dead_link.html", {"is_revocable": True}, status=404)
    if request.method == "POST":
        return redirect(services.play_shared(ensure_player(request), link))
    hand = link.hand
    context = {
        "name": sharer_name(hand),
        "terms": hand.game.setup,
        "own_page": hand.get_absolute_url() if is_visitor(request, hand.game.player) else "",
    }
    return render(request, "deals/shared.html", context)


@never_cache
@page_or_form
def linked(request: HttpRequest, pointer: str) -> HttpResponse:
    """Where the Link in a record leads. It is the same for everyone, the hand's player included."""
    hand = links.linked_hand(pointer)
    if hand is None:
        return render(request, "deals/dead_link.html", status=404)
    game, sitting = hand.game, sitting_at(hand)
    if not sitting.may_show_deck:
        opens_at = game.secret_until if game.is_secret else None
        return render(request, "deals/face_down.html", {"opens_at": opens_at})
    return _view_or_play(request, Offer(sitting.state, level=Level(game.level), scores=hand.scores))


@page_or_form
def open_deal(request: HttpRequest) -> HttpResponse:
    form = OpenDealForm(request.POST, request.FILES) if request.method == "POST" else OpenDealForm()
    if not form.is_valid():
        return render(request, "deals/open.html", {"form": form})
    state, level = form.cleaned_data["state"], form.cleaned_data["level"]
    if "play" in request.POST:
        return _practise(request, Offer(state, level=level))
    return redirect("opened-deal", records.pack(state, level))


@page_or_form
def opened(request: HttpRequest, code: str) -> HttpResponse:
    level = records.level_in(records.packed_record(code))
    return _view_or_play(request, Offer(records.unpack(code), level=level))


@page_or_form
def seed(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in seeds():
        raise Http404
    named = seeds()[slug]
    return _view_or_play(request, Offer(named.state, named.title, named.lesson))


def _view_or_play(request: HttpRequest, offer: Offer) -> HttpResponse:
    if request.method == "POST":
        return _practise(request, offer)
    context = {
        "viewer": viewer(request, offer.state),
        "form": ReplayForm(initial={"level": offer.level}),
        "title": offer.title,
        "lesson": offer.lesson,
    }
    return render(request, "deals/view.html", context)


def _practise(request: HttpRequest, offer: Offer) -> HttpResponse:
    level, from_her_seat = _choices(request, offer.level)
    player = ensure_player(request)
    game = services.practise(
        player, offer.state, level, offer.title, from_her_seat=from_her_seat, scores=offer.scores
    )
    return redirect(game)


def _choices(request: HttpRequest, usual_level: Level) -> tuple[Level, bool]:
    form = ReplayForm({"level": usual_level, **request.POST.dict()})
    if not form.is_valid():
        raise UnreadableError("Choose one of Loretta's levels, and your cards or hers.")
    return form.cleaned_data["level"], form.cleaned_data["seat"] == "hers"
