from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from engine.loretta import Level, Opponent
from games.ratings.loretta import rating_of
from games.ratings.presenters import rating_section
from games.ratings.queries import open_against_loretta
from games.ratings.services import retire_idle
from games.ratings.table import PAGE_SIZE, RatingTable
from games.visitors import find_player


@never_cache
@require_safe
def ratings(request: HttpRequest) -> HttpResponse:
    retire_idle()
    player = find_player(request)
    own = rating_section(player)
    table = own.table if own else RatingTable()
    levels = {level: rating_of(Opponent.latest(level)).points for level in Level}
    points = own.estimate.points if own else levels[Level.STANDARD]
    context = {
        "page": Paginator(table, PAGE_SIZE).get_page(request.GET.get("page")),
        "player": player,
        "rated": own,
        "levels": levels.items(),
        "nearest": min(levels, key=lambda level: abs(levels[level] - points)),
        "waiting": player and open_against_loretta(player),
    }
    return render(request, "ratings/ratings.html", context)
