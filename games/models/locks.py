"""The order in which a transaction takes its locks. One order means that none can deadlock.

1. Players, all at once, with `lock_players`.
2. Clubs.
3. Invitations, which only a holder of their players' locks may change.
4. Games, and then their chairs and hands.
5. Boards.
6. The ratings.

A move takes only 4 and 6, so it never waits for a player. SQLite has one writer and needs none.
"""

from games.models.players import Player


def lock_players(*ids: int | None) -> None:
    """Locks these players until the transaction ends. Raises `Player.DoesNotExist` if one is gone.

    Rows that point at a player can still be added, or a game's last move could wait here.
    """
    wanted = set(filter(None, ids))
    players = Player.objects.filter(pk__in=wanted).order_by("pk").select_for_update(no_key=True)
    if len(players.values_list("pk")) < len(wanted):
        raise Player.DoesNotExist


def seal(player: Player) -> None:
    """Keeps out new rows that point at a locked player, who is about to be deleted.

    It follows the locks on their games, since a move adds such a row when it changes a rating.
    """
    list(Player.objects.filter(pk=player.pk).select_for_update().values("pk"))
