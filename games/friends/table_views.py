"""A table for two has a second address, for all that is not a move."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST
from django_htmx.http import reswap, retarget

from engine.errors import GinError, UnreadableError
from games.friends import clock, heartbeat, presence, talk
from games.friends.presenters import FriendTable
from games.friends.rematches import ask_for_rematch, decline_rematch
from games.models import Chair
from games.support.views import page_or_form
from games.table import views as play
from games.table.actions import is_stale
from games.table.feedback import Feedback
from games.table.game_kind import kind_of
from games.table.pov import own_chair, pov_in
from games.table.saving import StaleError


@page_or_form
def across(request: HttpRequest, game_id: UUID) -> HttpResponse:
    chair = _chair_for_two(request, game_id)
    if request.method != "POST":
        heartbeat.note_caller(chair, is_watching="watching" in request.GET)
        return _catch_up(request, kind_of(chair.game).on_visit(request, chair))
    match request.POST.get("do"):
        case "call-time":
            return _call_time(request, kind_of(chair.game).on_visit(request, chair))
        case "leave":
            heartbeat.note_caller(chair, is_watching=False)
            presence.leave(chair)
            return HttpResponse(status=204)
    if "say" in request.POST:
        return _say(request, chair)
    raise UnreadableError("That request named nothing to do.")


@require_POST
def rematch(request: HttpRequest, game_id: UUID) -> HttpResponse:
    chair = _chair_for_two(request, game_id)
    if request.POST.get("do") != "decline":
        return redirect(ask_for_rematch(chair))
    decline_rematch(chair)
    return redirect(chair.game)


def _chair_for_two(request: HttpRequest, game_id: UUID) -> Chair:
    chair = own_chair(request, game_id)
    if not chair.game.pace:
        raise Http404
    return chair


def _catch_up(request: HttpRequest, chair: Chair) -> HttpResponse:
    """Sends what has changed. Cards are drawn only if they moved, or a phrase could cost a tap."""
    if not play.is_swap(request):
        return redirect(chair.game)
    if is_stale(chair, request.GET):
        return play.show(request, pov_in(chair), Feedback())
    patches = render(request, "friends/patches.html", {"you": chair, "across": FriendTable(chair)})
    return reswap(retarget(patches, "#news"), "none")


def _call_time(request: HttpRequest, chair: Chair) -> HttpResponse:
    feedback = Feedback()
    try:
        try:
            clock.call_time(chair)
        except StaleError:
            # Whatever got in first, the clock says whether the call still stands.
            clock.call_time(own_chair(request, chair.game_id))
    except GinError as error:
        feedback = Feedback(refusal=str(error))
    return play.answer(request, pov_in(own_chair(request, chair.game_id)), feedback)


def _say(request: HttpRequest, chair: Chair) -> HttpResponse:
    try:
        said = f"You: {talk.say(chair, request.POST['say'])}"
    except GinError as error:
        said = str(error)
    if play.is_swap(request):
        return render(request, "friends/said.html", {"said": said})
    messages.info(request, said)
    return redirect(chair.game)
