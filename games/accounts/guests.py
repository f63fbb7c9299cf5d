"""Deletes guests, in transactions so short that nobody's move waits for one."""

from contextlib import suppress
from datetime import UTC, datetime
from uuid import UUID

from django.db import transaction

from games.accounts.pacing import paced
from games.models import Chair, Game, Hand, Player
from games.models.locks import lock_players
from games.play.leaving import lock_tables, open_tables, resign_all

LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
"""A guest last seen then is abandoned, so housekeeping finishes a deletion that was cut short."""
GAMES_AT_A_TIME = 10


def delete_guests(ids: list[int]) -> None:
    guests = Player.objects.filter(pk__in=ids, user=None)
    against_loretta = Chair.objects.filter(player__in=guests, game__pace="")
    games = list(against_loretta.values_list("game", flat=True))
    for first in paced(range(0, len(games), GAMES_AT_A_TIME)):
        _delete_games(games[first : first + GAMES_AT_A_TIME])
    for guest in paced(guests.filter(chairs__face__gt="").distinct()):
        resign_in_turn(guest)
        with suppress(Player.DoesNotExist), transaction.atomic():
            lock_players(guest.pk)
            lock_tables(guest)
            resign_all(guest, open_tables(guest))
            guest.delete()
    guests.delete()


def resign_in_turn(player: Player) -> None:
    """Resigns a player's games against people, each in a transaction of its own."""
    for game_id in paced(open_tables(player).values_list("pk", flat=True)):
        resign_all(player, open_tables(player).filter(pk=game_id))


@transaction.atomic
def _delete_games(ids: list[UUID]) -> None:
    # Locked first, or a move or a review could add a row between one table's deletion and the next.
    games = Game.objects.filter(pk__in=ids)
    list(games.order_by("pk").select_for_update().values("pk"))
    list(Hand.objects.filter(game__in=ids).select_for_update().values("pk"))
    games.delete()
