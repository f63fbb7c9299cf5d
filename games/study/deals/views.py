"""The pages that replay, share and open a deal."""

from dataclasses import dataclass
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST
from django.views.decorators.vary import vary_on_headers

from engine.errors import UnreadableError
from engine.hand import HandState
from engine.loretta import Level
from engine.seats import NAMES, Seat
from games.models import Share
from games.study.deals import links, opening, services
from games.study.deals.comparison import sharer_name
from games.study.deals.forms import OpenDealForm, ReplayForm
from games.study.deals.teaching import teaching_deals
from games.support.site import absolute_url
from games.support.views import page_or_form, read_only_page
from games.support.visitors import ensure_player, is_visitor
from games.table import records
from games.table.pov import hand_of, own_chair, own_pov
from games.table.viewer import viewer

_UNNAMED_PEOPLE = ("You", "Opponent")


@dataclass(frozen=True, repr=False)
class Offer:
    """A deal that anyone may view or play."""

    state: HandState
    title: str = "An opened deal"
    lesson: str = ""
    level: Level = Level.STANDARD
    scores: tuple[int, int] = (0, 0)
    is_between_people: bool = False


@require_POST
def replay(request: HttpRequest, game_id: UUID, number: int | None = None) -> HttpResponse:
    you = own_chair(request, game_id)
    hand = hand_of(you, number)
    level, from_other_seat = _choices(request, services.usual_level(you))
    return redirect(services.replay(hand, you.side, level, from_other_seat=from_other_seat))


@read_only_page
@vary_on_headers("HX-Request")
def details(request: HttpRequest, game_id: UUID, number: int | None = None) -> HttpResponse:
    pov = own_pov(request, game_id, number)
    pointer = links.pointer_to(pov.hand, pov.seat)
    link = absolute_url(request, reverse("linked-deal", args=[pointer]))
    context = {"record": records.record_of(pov, link), "is_whole": pov.may_show_deck}
    is_swap = "HX-Request" in request.headers
    return render(
        request, "study/deals/details.html" if is_swap else "study/deals/details_page.html", context
    )


@require_POST
def share(request: HttpRequest, game_id: UUID, number: int) -> HttpResponse:
    you = own_chair(request, game_id)
    hand = hand_of(you, number)
    if "revoke" in request.POST:
        services.revoke(hand, you.side)
    else:
        services.share(hand, you.side)
    return redirect(f"{hand.get_absolute_url()}#share")


@page_or_form
def shared(request: HttpRequest, token: str) -> HttpResponse:
    link = Share.objects.select_related("hand__game").filter(token=token).first()
    if link is None:
        return render(request, "study/deals/dead_link.html", {"is_revocable": True}, status=404)
    if request.method == "POST":
        return redirect(services.play_shared(ensure_player(request), link))
    hand, sharer = link.hand, link.chair
    is_own = sharer.player and is_visitor(request, sharer.player)
    context = {
        "name": sharer_name(hand, sharer.side),
        "sharer": sharer.player,
        "terms": hand.game.setup_against(f"Loretta at {services.usual_level(sharer).title()}"),
        "own_page": hand.get_absolute_url() if is_own else "",
    }
    return render(request, "study/deals/shared.html", context)


@page_or_form
def linked(request: HttpRequest, pointer: str) -> HttpResponse:
    """Where the Link in a record leads. It is the same for everyone, the hand's player included."""
    pov = links.linked_pov(pointer)
    if pov is None:
        return render(request, "study/deals/dead_link.html", status=404)
    game = pov.game
    # A resigned hand will never be finished, so there is nothing left to keep from anyone.
    if not (pov.may_show_deck or game.resigned):
        opens_at = game.secret_until if game.is_secret else None
        day = pov.hand.original.game.day
        return render(request, "study/deals/face_down.html", {"opens_at": opens_at, "day": day})
    offer = Offer(
        pov.as_first_seat(),
        level=services.usual_level(pov.chair),
        scores=pov.hand.scores_for(pov.seat),
        is_between_people=not pov.chair.other.level,
    )
    return _view_or_play(request, offer)


@page_or_form
def open_deal(request: HttpRequest) -> HttpResponse:
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = OpenDealForm(*sent, account_id=request.user.pk)
    if not form.is_valid():
        return render(request, "study/deals/open.html", {"form": form})
    read, plays = form.cleaned_data, "play" in request.POST
    if pointer := read.get("pointer"):
        return linked(request, pointer) if plays else redirect("linked-deal", pointer)
    if plays:
        return _practise(request, Offer(read["state"], level=read["level"]))
    code = opening.pack(read["state"], read["level"], between_people=read["is_between_people"])
    return redirect("opened-deal", code)


@page_or_form
def opened(request: HttpRequest, code: str) -> HttpResponse:
    record = opening.packed_record(code)
    level, people = opening.level_in(record), opening.is_between_people(record)
    return _view_or_play(
        request, Offer(opening.unpack(code), level=level, is_between_people=people)
    )


@page_or_form
def seed(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in teaching_deals():
        raise Http404
    named = teaching_deals()[slug]
    return _view_or_play(request, Offer(named.state, named.title, named.lesson))


def _view_or_play(request: HttpRequest, offer: Offer) -> HttpResponse:
    if request.method == "POST":
        return _practise(request, offer)
    form, people = ReplayForm(initial={"level": offer.level}), offer.is_between_people
    context = {
        "viewer": viewer(request, offer.state, Seat.FIRST, _UNNAMED_PEOPLE if people else NAMES),
        "form": form.against_a_person() if people else form,
        "title": offer.title,
        "lesson": offer.lesson,
    }
    return render(request, "study/deals/view.html", context)


def _practise(request: HttpRequest, offer: Offer) -> HttpResponse:
    level, from_other_seat = _choices(request, offer.level)
    player = ensure_player(request)
    game = services.practise(
        player,
        offer.state,
        level,
        offer.title,
        from_other_seat=from_other_seat,
        scores=offer.scores,
    )
    return redirect(game)


def _choices(request: HttpRequest, usual_level: Level) -> tuple[Level, bool]:
    form = ReplayForm({"level": usual_level, **request.POST.dict()})
    if not form.is_valid():
        raise UnreadableError("Choose one of Loretta's levels, and your cards or hers.")
    return form.cleaned_data["level"], form.cleaned_data["seat"] == "hers"
