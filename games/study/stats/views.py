"""Statistics, and the examples of one kind of mistake."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from engine.coach.review import Fault
from engine.seats import LORETTA
from games.contests.daily.upkeep import prepare_statistics
from games.models import Hand, Player
from games.people.ratings.presenters import rating_section
from games.people.ratings.services import retire_idle
from games.study.filters import PEOPLE, GameFilter
from games.study.review.errors import costliest
from games.study.review.examples import examples_of
from games.study.review.review_slots import BusyError
from games.study.review.services import reviews_of
from games.study.stats import presenters
from games.study.stats.daily import daily_section
from games.study.stats.progress import ReviewProgress, progress
from games.study.stats.queries import counted_hands, figures, has_figures_against_loretta
from games.support.views import read_only_page
from games.support.visitors import find_player

EXAMPLES = 20


class StatsFilter(GameFilter):
    """Filters Statistics, which keeps Loretta and people apart and so has no Any opponent."""

    def _opponents(self) -> dict[str, str]:
        """Lists Loretta first, except for a player who has figures only against people."""
        opponents = super()._opponents()
        del opponents[""]
        if self.player and PEOPLE in opponents and not has_figures_against_loretta(self.player):
            return {PEOPLE: opponents[PEOPLE], **opponents}
        return opponents


@read_only_page
def stats(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    form = StatsFilter(request.GET, player=player)
    if player:
        prepare_statistics(player)
        retire_idle()
    context = {**_sections(player, form), "daily": daily_section(player, form)} if player else {}
    return render(
        request,
        "study/stats/stats.html",
        {"form": form, "rated": rating_section(player), **context},
    )


@require_POST
def review_latest(request: HttpRequest) -> HttpResponse:
    waiting = Hand.objects.filter(pk__in=_progress(request).next_batch).select_related("game")
    try:
        if player := find_player(request):
            reviews_of(list(waiting.order_by("-finished_at")), player, renew=True)
    except BusyError as busy:
        messages.info(request, str(busy))
        return redirect(reverse("stats", query=request.GET))
    if request.POST.get("then") == "my-mistakes":
        return redirect("my-mistakes")
    return redirect(reverse("stats", query=request.GET, fragment="progress"))


@read_only_page
def examples(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in list(Fault):
        raise Http404
    errors = costliest(_progress(request).errors(Fault(kind)), EXAMPLES)
    player = find_player(request)
    context = {"fault": Fault(kind), "examples": player and list(examples_of(errors, player))}
    return render(request, "study/stats/examples.html", context)


def _progress(request: HttpRequest) -> ReviewProgress:
    player = find_player(request)
    form = StatsFilter(request.GET, player=player)
    return progress(counted_hands(player, form), player) if player else ReviewProgress([], [])


def _sections(player: Player, form: StatsFilter) -> dict[str, object]:
    found = figures(player, form)
    if not (found.hands or found.games):
        return {}
    them = "Opponents" if form.is_about_people else LORETTA
    return {
        "tiles": presenters.tiles(found, them),
        "win_rate": presenters.win_rate_chart(found),
        "endings": presenters.endings_chart(found, them),
        "fairness": presenters.fairness(found, them) if found.hands else None,
        "progress": progress(counted_hands(player, form), player) if found.hands else None,
    }
