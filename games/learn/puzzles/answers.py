"""Reads what the puzzle's form sent."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from engine.errors import IllegalError, UnreadableError, quoted
from engine.moves import Move
from engine.view import SeatView

_LONGEST_MOVE = 40


def is_knocking(request: HttpRequest) -> bool:
    return "knocking" in request.GET


def move_sent(request: HttpRequest, view: SeatView) -> Move | None:
    """Reads the move. None for Knock and Cancel, which only change what a tap will do."""
    if request.POST.get("do") in ("knock", "cancel"):
        return None
    if not (text := request.POST.get("move", "")[:_LONGEST_MOVE]):
        raise UnreadableError("That request named no move.")
    if (move := Move.parse(text)) not in view.legal_moves():
        raise IllegalError(f"{quoted(text)} is not a legal move in this puzzle.")
    return move


def note_if_too_late(request: HttpRequest, sent: Move, counted: Move) -> None:
    if sent != counted:
        messages.info(request, "You had already answered this one, and only the first try counts.")


def show_again(request: HttpRequest) -> HttpResponse:
    query = request.GET.copy()
    query.pop("knocking", None)
    if request.POST.get("do") == "knock":
        query["knocking"] = "1"
    return redirect(f"{request.path}?{query.urlencode()}" if query else request.path)
