"""The order in which a transaction takes its locks. One order means that none can deadlock.

1. Players, all at once, with `lock_players`.
2. Clubs.
3. Tournaments. Only a holder of one's lock may change its entrants and pairings.
4. Invitations, which only a holder of their players' locks may change.
5. Games, and then their chairs and hands.
6. Boards.
7. The ratings.

A move takes only 5 and 7, so it never waits for a player or a tournament.
SQLite has one writer and needs none.
"""

from typing import Any

from django.db.models import Q, QuerySet

from games.models.chairs import Stage
from games.models.clubs import Club
from games.models.friends import Invitation
from games.models.game import Game
from games.models.players import Player
from games.models.tournaments import Tournament


def lock_rows(rows: QuerySet[Any], *, no_key: bool = False) -> int:
    """Locks rows until the transaction ends, and counts them.

    With `no_key`, rows that point at them can still be added.
    """
    return len(rows.order_by("pk").select_for_update(no_key=no_key).values_list("pk"))


def lock_players(*ids: int | None) -> None:
    """Locks these players. Raises `Player.DoesNotExist` if one is gone."""
    wanted = set(filter(None, ids))
    if lock_rows(Player.objects.filter(pk__in=wanted), no_key=True) < len(wanted):
        raise Player.DoesNotExist


def lock_belongings(player: Player) -> None:
    """Locks all that others could change under a locked player, who is about to go.

    The player is sealed last, since a game's last move adds a row that points at them.
    """
    chairs = player.chairs.exclude(stage=Stage.GAME_OVER, face="")
    lock_rows(Club.objects.filter(pk__in=player.memberships.values("club")), no_key=True)
    entered = Tournament.objects.filter(pk__in=player.entries.values("tournament"))
    lock_rows(entered.filter(finished_at=None), no_key=True)
    lock_rows(Invitation.objects.filter(Q(host=player) | Q(invitee=player)))
    lock_rows(Game.objects.filter(pk__in=chairs.values("game")))
    lock_rows(Player.objects.filter(pk=player.pk))
