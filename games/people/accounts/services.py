"""Merges a guest into an account, and deletes players. Each feature does its own part."""

from contextlib import suppress
from datetime import UTC, datetime
from uuid import UUID

from django.db import transaction

from games.models import Chair, Game, Hand, Player, Share, User
from games.models.locks import lock_belongings, lock_players, lock_rows
from games.support.pacing import paced
from games.support.player_data import registered

LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
"""A guest last seen then is abandoned, so a job finishes any deletion that was cut short."""
GAMES_AT_A_TIME = 10


def adopt_guest(user: User, guest_id: int | None) -> None:
    """Moves all that a guest has into the account."""
    player, _ = Player.objects.get_or_create(user=user)
    if guest := Player.objects.filter(pk=guest_id or 0, user=None).first():
        merge(guest, player)


@transaction.atomic
def merge(guest: Player, player: Player) -> None:
    """Gives a player, who may be a guest too, all that a guest has, and deletes that guest."""
    try:
        lock_players(player.pk, guest.pk)
    except Player.DoesNotExist:
        # Another tab has signed in first, and taken the guest with it.
        return
    lock_belongings(guest)
    for data in registered():
        data.merge(guest, player)
    guest.delete()


def delete_account(user: User) -> None:
    """Deletes an account at once, and then its games against Loretta a few at a time."""
    players = list(Player.objects.filter(user=user))
    for player in players:
        wind_down(player)
    with transaction.atomic():
        nobody = Player.objects.create(seen_at=LONG_AGO)
        for player in players:
            before_delete(player)
            Share.objects.filter(hand__game__pace="", hand__game__player=player).delete()
            player.chairs.filter(game__pace="").update(player=nobody)
        user.delete()
    delete_guests([nobody.pk])


def delete_guests(ids: list[int]) -> None:
    """Deletes guests, in transactions so short that nobody's move waits for one."""
    guests = Player.objects.filter(pk__in=ids, user=None)
    against_loretta = Chair.objects.filter(player__in=guests, game__pace="")
    games = list(against_loretta.values_list("game", flat=True))
    for first in paced(range(0, len(games), GAMES_AT_A_TIME)):
        _delete_games(games[first : first + GAMES_AT_A_TIME])
    for guest in paced(guests):
        wind_down(guest)
        with suppress(Player.DoesNotExist), transaction.atomic():
            before_delete(guest)
            guest.delete()


def wind_down(player: Player) -> None:
    """Does the long part of a deletion ahead of it, so that nobody waits for its locks."""
    for data in registered():
        data.wind_down(player)


def before_delete(player: Player) -> None:
    """Has every feature let go of a player. It needs the transaction that deletes them."""
    lock_players(player.pk)
    lock_belongings(player)
    for data in registered():
        data.before_delete(player)


@transaction.atomic
def _delete_games(ids: list[UUID]) -> None:
    # Locked first, or a move or a review could add a row between one table's deletion and the next.
    games = Game.objects.filter(pk__in=ids)
    lock_rows(games)
    lock_rows(Hand.objects.filter(game__in=ids))
    games.delete()
