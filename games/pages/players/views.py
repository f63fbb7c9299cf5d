from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.friends.head_to_head import records_against
from games.pages.players.presenters import tiles
from games.pages.players.queries import player_called
from games.people.ratings.presenters import rating_section
from games.people.ratings.services import retire_idle
from games.support.views import read_only_page
from games.support.visitors import ensure_player, find_player


@read_only_page
def player_page(request: HttpRequest, name: str) -> HttpResponse:
    retire_idle()
    # Staff who have only ever signed in to the admin have no player yet.
    you = ensure_player(request) if request.user.is_authenticated else find_player(request)
    player = player_called(name, you)
    context = {
        "player": player,
        "is_own": player == you,
        "rated": rating_section(player),
        "tiles": tiles(player),
        "record": you and records_against(you.pk, [player.pk])[player.pk],
    }
    return render(request, "pages/players/player.html", context)
