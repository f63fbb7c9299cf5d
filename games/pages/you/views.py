"""The player's own page. Each tab has an address, and all share the lead and the filters."""

from collections.abc import Mapping

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from engine.coach.review import Fault
from games.contests.daily.upkeep import prepare_statistics
from games.learn.lessons.course import course
from games.people.ratings.loretta import level_ratings, nearest_level
from games.people.ratings.method import NEWCOMER
from games.people.ratings.presenters import rating_section, standings_page
from games.people.ratings.queries import open_against_loretta
from games.people.ratings.services import retire_idle
from games.study.filters import GameFilter
from games.study.history.queries import past_games
from games.study.stats.daily import daily_section
from games.study.stats.presenters import records
from games.study.stats.progress import progress
from games.support.views import read_only_page
from games.support.visitors import find_player

PAGE_SIZE = 20
LESSONS = {
    Fault.DRAW: "draw-blind",
    Fault.FEEDING: "watch-her",
    Fault.DISCARD: "two-ways",
    Fault.EARLY_KNOCK: "waiting-for-gin",
    Fault.LATE_KNOCK: "count-your-outs",
}
"""The lesson that cures each kind of mistake. It names its own puzzles."""


@read_only_page
def games_tab(request: HttpRequest) -> HttpResponse:
    form = GameFilter(request.GET, player := find_player(request))
    page = Paginator(past_games(form.games()), PAGE_SIZE).get_page(request.GET.get("page"))
    chairs = [game.chair_of(player.pk) for game in page] if player else []
    return _show(request, "games", form, {"page": page, "chairs": chairs})


@read_only_page
def statistics_tab(request: HttpRequest) -> HttpResponse:
    form = GameFilter(request.GET, player := find_player(request))
    if player is None:
        return _show(request, "statistics", form, {})
    prepare_statistics(player)
    context = {"records": records(player, form), "daily": daily_section(player, form)}
    return _show(request, "statistics", form, context)


@read_only_page
def rating_tab(request: HttpRequest) -> HttpResponse:
    retire_idle()
    form = GameFilter(request.GET, player := find_player(request))
    rated = rating_section(player, form.matches("chair__game"))
    context = {
        **standings_page(request.GET.get("page"), player),
        "rated": rated,
        "levels": level_ratings().items(),
        "nearest": nearest_level(rated.estimate if rated else NEWCOMER),
        "waiting": player and open_against_loretta(player),
    }
    return _show(request, "rating", form, context)


def _show(
    request: HttpRequest, tab: str, form: GameFilter, context: Mapping[str, object]
) -> HttpResponse:
    found = progress(form)
    cost = next(iter(found.costs), None)
    shared = {
        "tab": tab,
        "form": form,
        "player": form.player,
        "has_played": form.player and past_games(form.player.games.all()).exists(),
        "progress": found,
        "cost": cost,
        "lesson": cost and course()[LESSONS[cost.fault]],
    }
    return render(request, f"pages/you/{tab}.html", {**shared, **context})
