"""A player's Live games, for the strip at the top of every page."""

from typing import NamedTuple

from django.db import connection
from django.db.models import Prefetch

from games.friends.presenters import FriendTable
from games.friends.queries import live_chairs, open_invitations
from games.models import Chair, Player
from games.models.game import Pace

MAX_SHOWN = 3
_SEAT_OR_INVITATION = """
    SELECT 1 FROM games_chair WHERE player_id = %s AND face > ''
    UNION ALL SELECT 1 FROM games_invitation WHERE host_id = %s LIMIT 1
"""


class Clocks(NamedTuple):
    tables: list[FriendTable]
    """Those with the least time left come first."""
    may_change: bool
    """Whether another person can start a clock, so that the page must keep asking."""
    is_seeking: bool = False
    """Whether the player has a Live seek up, which the page's asking keeps there."""


def clocks_of(player: Player | None, beside: str = "") -> Clocks:
    """Finds a player's clocks, less that of the game `beside`, which its page shows itself."""
    if player is None or not _has_played_or_invited_anyone(player):
        return Clocks([], may_change=False)
    chairs = live_chairs(player)
    offers = open_invitations().filter(host=player, pace=Pace.LIVE)
    seats = Prefetch("game__chairs", Chair.objects.select_related("player__user"))
    found = chairs.select_related("game").prefetch_related(seats)
    others = [FriendTable(you.game.seats[you.seat]) for you in found if str(you.game_id) != beside]
    tables = sorted(others, key=_urgency)[:MAX_SHOWN]
    are_seeks = list(offers.values_list("is_seek", flat=True))
    return Clocks(tables, may_change=bool(others or are_seeks), is_seeking=any(are_seeks))


def _has_played_or_invited_anyone(player: Player) -> bool:
    """Asks by hand, since every page does: the ORM's query costs a quarter of a move."""
    with connection.cursor() as cursor:
        cursor.execute(_SEAT_OR_INVITATION, [player.pk, player.pk])
        return cursor.fetchone() is not None


def _urgency(table: FriendTable) -> tuple[bool, bool, bool, int]:
    you = table.you
    return (
        not table.is_on_the_clock,
        not you.game.time_called_at,
        you.has_come,
        table.seconds_left or 0,
    )
