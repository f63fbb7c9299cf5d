"""The pages that step through Master's play of a contest's hands."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from engine.errors import IllegalError
from engine.seats import Seat
from games.contests.par.fork import MASTERS, YOURS, Fork, find_fork
from games.contests.par.replays import par_hand
from games.contests.queries import contest_of
from games.contests.services import settle_par
from games.models import Contest
from games.support.views import read_only_page
from games.table.pov import HandPov, own_chair, pov_in
from games.table.viewer import viewer


@read_only_page
def beside_yours(request: HttpRequest, game_id: UUID, number: int) -> HttpResponse:
    """Master's play of a hand in one of your own games, with yours a tap away."""
    you = own_chair(request, game_id)
    contest = contest_of(you.game)
    if contest is None:
        raise Http404
    if not you.game.finished_at:
        raise IllegalError("Par can be watched once you have finished these hands.")
    return _show(request, contest, number, pov_in(you, number))


def watch_par(request: HttpRequest, contest: Contest, number: int, title: str) -> HttpResponse:
    """Master's play alone, for those who took no part."""
    if not 1 <= number <= len(contest.decks):
        raise Http404
    if timezone.now() < contest.closes_at:
        raise IllegalError("Until play has closed, only those who have finished can watch par.")
    return _show(request, contest, number, title=title)


def _show(
    request: HttpRequest, contest: Contest, number: int, own: HandPov | None = None, title: str = ""
) -> HttpResponse:
    par = settle_par(contest)
    masters = par_hand(contest, number)
    if own and request.GET.get("play") == "yours":
        shown = viewer(request, own.state, own.seat, YOURS)
    else:
        shown = viewer(request, masters, Seat.FIRST, MASTERS)
    fork = find_fork(own.state, masters) if own else None
    context = {
        "viewer": shown,
        "shows_yours": shown.names == YOURS,
        "title": own.game if own else title,
        "number": number,
        "numbers": range(1, len(par) + 1),
        "par": par[number - 1],
        "level": contest.level.title(),
        "own": own and {"game": own.game, "margin": own.hand.solo_margin},
        "fork": fork,
        "reason": fork and _at_the_fork(fork, shown.step, shows_yours=shown.names == YOURS),
    }
    return render(request, "contests/par/hand.html", context)


def _at_the_fork(fork: Fork, step: int, *, shows_yours: bool) -> str:
    if step == fork.step:
        return f"Here the two plays part. {fork.masters if shows_yours else fork.yours}"
    return f"The two plays {'part' if step < fork.step else 'parted'} at move {fork.step}."
