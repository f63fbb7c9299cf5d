"""Draws a tournament's pages, each of which has a part that keeps itself up to date."""

from typing import Any

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.contests.tournaments import progress
from games.contests.tournaments.access import Visit
from games.contests.tournaments.presenters import TournamentPage
from games.contests.tournaments.queries import topic_of
from games.friends import referee
from games.support.updates.tickets import topic_address
from games.table.views import is_swap


def live_page(
    request: HttpRequest, visit: Visit, part: str, frame: str = "page", **context: Any
) -> HttpResponse:
    """Moves the tournament on, and draws a page. To a script it gives the part, if that is new."""
    tournament = visit.tournament
    referee.note_request(request)
    progress.move_on_if_due(tournament)
    version = f"{tournament.revision}.{context['game'].revision if 'game' in context else 0}"
    if is_swap(request) and request.GET.get("seen") == version:
        return HttpResponse(status=204)
    context |= {
        "part": f"contests/tournaments/{part}.html",
        "version": version,
        "stream": topic_address(topic_of(tournament.pk)),
    }
    return plain_page(request, visit, "live" if is_swap(request) else frame, **context)


def plain_page(request: HttpRequest, visit: Visit, name: str, **context: Any) -> HttpResponse:
    context |= {"tournament": visit.tournament, "visit": visit, "shown": TournamentPage(visit)}
    return render(request, f"contests/tournaments/{name}.html", context)


def id_in(request: HttpRequest, field: str) -> int:
    """Reads a number that a form or a query sent. Anything else is 0, which names nothing."""
    text = (request.POST or request.GET).get(field, "")
    return int(text) if text.isascii() and text.isdecimal() and len(text) <= 18 else 0


def first_error(form: Form) -> str:
    return str(next(iter(form.errors.values()))[0])
