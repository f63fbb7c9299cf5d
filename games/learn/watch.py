"""The Company plays a hand by itself."""

import secrets
from random import Random

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from engine.coach.hint import hint
from engine.coach.voice import Voice
from engine.deal import Deal
from engine.hand import HandState
from engine.loretta import Level
from engine.rules import Rules
from engine.seats import Seat
from games.support.views import read_only_page
from games.table.cast import CAST
from games.table.exhibition import play_out
from games.table.viewer import Viewer, viewer


@read_only_page
def watch(request: HttpRequest) -> HttpResponse:
    """Shows Expert against Expert. The address names the deal, so nothing is stored."""
    query = request.GET.copy()
    seed = query["deal"] = query.get("deal", "")[:32] or secrets.token_hex(8)
    # The step links are made from the request's query.
    request.GET = query  # type: ignore[assignment]
    near, far = Random(seed).sample(CAST, 2)
    start = HandState.start(Deal.from_seed(f"watch/{seed}", Seat.SECOND), Rules())
    played = play_out(start, (Level.EXPERT, Level.EXPERT))
    shown = viewer(request, played, Seat.FIRST, (near.name, far.name))
    context = {"viewer": shown, "reason": _reason(shown), "roles": (far, near), "autoplays": True}
    return render(request, "learn/watch.html", context)


def _reason(shown: Viewer) -> str:
    """Why the last move was made, from what its player could see."""
    if shown.step == 0:
        return "Neither can see the other’s cards, though you can."
    before = shown.positions[shown.step - 1]
    seat = before.table.turn
    return hint(before.view(seat), Voice(shown.names[seat], shown.names[seat.other])).reason
