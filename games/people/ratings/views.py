"""The Ratings page."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.people.ratings.loretta import level_ratings, nearest_level
from games.people.ratings.method import NEWCOMER
from games.people.ratings.presenters import rating_section
from games.people.ratings.queries import open_against_loretta
from games.people.ratings.services import retire_idle
from games.people.ratings.table import COLUMNS, PAGE_SIZE, RatingTable
from games.support.standings import StandingsTable
from games.support.views import read_only_page
from games.support.visitors import find_player


@read_only_page
def ratings(request: HttpRequest) -> HttpResponse:
    retire_idle()
    player = find_player(request)
    own = rating_section(player)
    table = own.table if own else RatingTable()
    rows = range(len(table))
    page = Paginator(rows, PAGE_SIZE).get_page(request.GET.get("page"))
    own_id = player.pk if player else None
    places = table.places(rows[(page.number - 1) * PAGE_SIZE :][:PAGE_SIZE])
    shown = [row._replace(note="you" * (row.player_id == own_id)) for row in places]
    context = {
        "page": page,
        "table": StandingsTable(COLUMNS, shown, own_id),
        "rated": own,
        "levels": level_ratings().items(),
        "nearest": nearest_level(own.estimate if own else NEWCOMER),
        "waiting": player and open_against_loretta(player),
    }
    return render(request, "people/ratings/ratings.html", context)
