"""A player's page as others see it: the same tabs, without what is private."""

from django.db.models import Count, F, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from games.contests.daily.queries import DaysPlayed, scored_attempts
from games.friends.head_to_head import records_against
from games.models import Chair, Player
from games.models.players import NAME_LENGTH, name_key
from games.people.ratings.presenters import rating_section, standings_page
from games.people.ratings.services import retire_idle
from games.study.history.queries import past_games
from games.support.tiles import Tile, out_of
from games.support.views import read_only_page
from games.support.visitors import ensure_player, find_player
from games.table.game_kind import CountsFor, kinds_that_count_for

# Typed with its accents apart, a name can be several times as long as it is stored.
LONGEST_SPELLING = 4 * NAME_LENGTH
MAX_GAMES = 20


@read_only_page
def player_page(request: HttpRequest, name: str) -> HttpResponse:
    retire_idle()
    # Staff who have only ever signed in to the admin have no player yet.
    you = ensure_player(request) if request.user.is_authenticated else find_player(request)
    player = _player_called(name, you)
    rated, tab = rating_section(player), request.GET.get("tab")
    context: dict[str, object] = {
        "player": player,
        "is_own": player == you,
        "rated": rated,
        "record": you and records_against(you.pk, [player.pk])[player.pk],
    }
    if tab == "games":
        context |= {"tab": tab, "chairs": _games_together(you, player)}
    elif tab == "rating":
        number = request.GET.get("page") or (rated.page if rated and rated.rank else 1)
        context |= {"tab": tab, **standings_page(number, you, marked=player)}
    else:
        context |= {"tab": "statistics", "tiles": _tiles(player)}
    return render(request, "pages/you/public.html", context)


def _games_together(visitor: Player | None, player: Player) -> list[Chair | None]:
    """Gives the visitor's chair in their latest games with the player. The rest are private."""
    if visitor is None or visitor == player:
        return []
    games = past_games(visitor.games.filter(pk__in=player.chairs.values("game")))
    return [game.chair_of(visitor.pk) for game in games[:MAX_GAMES]]


def _player_called(name: str, visitor: Player | None) -> Player:
    """Finds a player by name. One who stays off the leaderboards is a 404 to everyone else."""
    if len(name) > LONGEST_SPELLING or "\0" in name:
        raise Http404
    accounts = Player.objects.filter(user__is_active=True).select_related("user", "rating")
    found = accounts.filter(user__name_key=name_key(name)).first()
    if found is None or not (found.listed or found == visitor):
        raise Http404
    return found


def _tiles(player: Player) -> list[Tile]:
    days = DaysPlayed(player).streak()
    return [
        _record("Against Loretta", player, CountsFor.RECORD_AGAINST_LORETTA),
        _record("Against people", player, CountsFor.RECORD_AGAINST_PEOPLE),
        Tile("Daily streak", days, "day" if days == 1 else "days in a row"),
        Tile("Days played", scored_attempts(player).count(), "of Today's deal"),
    ]


def _record(label: str, player: Player, purpose: CountsFor) -> Tile:
    kinds = kinds_that_count_for(purpose)
    decided = player.chairs.filter(game__kind__in=kinds, game__winner__isnull=False)
    counts = decided.aggregate(
        wins=Count("pk", filter=Q(game__winner=F("seat"))), games=Count("pk")
    )
    wins, games = counts.values()
    return Tile(label, f"{wins:,}–{games - wins:,}", "Won " * bool(games) + out_of(wins, games))
