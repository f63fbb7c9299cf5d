from typing import NamedTuple

from django.db.models import Count, F, Q
from django.http import Http404

from games.models import Player
from games.models.players import NAME_LENGTH, name_key
from games.table.game_kind import CountsFor, kinds_that_count_for

# Typed with its accents apart, a name can be several times as long as it is stored.
LONGEST_SPELLING = 4 * NAME_LENGTH


class Totals(NamedTuple):
    wins: int
    games: int


def player_called(name: str, visitor: Player | None) -> Player:
    """One who stays off the tables is, to everyone else, as if there were no such player."""
    if len(name) > LONGEST_SPELLING or "\0" in name:
        raise Http404
    accounts = Player.objects.filter(user__is_active=True).select_related("user", "rating")
    found = accounts.filter(user__name_key=name_key(name)).first()
    if found is None or not (found.listed or found == visitor):
        raise Http404
    return found


def totals(player: Player, record: CountsFor) -> Totals:
    decided = player.chairs.filter(
        game__kind__in=kinds_that_count_for(record), game__winner__isnull=False
    )
    won = Q(game__winner=F("seat"))
    return Totals(**decided.aggregate(wins=Count("pk", filter=won), games=Count("pk")))
