from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.daily.statistics import daily_section
from games.filters import GameFilter
from games.models import Player
from games.stats import presenters
from games.stats.queries import figures
from games.visitors import find_player


@never_cache
@require_safe
def stats(request: HttpRequest) -> HttpResponse:
    player, form = find_player(request), GameFilter(request.GET)
    context = {**_sections(player, form), "daily": daily_section(player, form)} if player else {}
    return render(request, "stats/stats.html", {"form": form, **context})


def _sections(player: Player, form: GameFilter) -> dict[str, object]:
    found = figures(player, form)
    if not (found.hands or found.games):
        return {}
    return {
        "tiles": presenters.tiles(found),
        "win_rate": presenters.win_rate_chart(found),
        "endings": presenters.endings_chart(found),
        "fairness": presenters.fairness(found) if found.hands else None,
    }
