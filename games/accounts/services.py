from django.db import transaction

from games.accounts.guests import LONG_AGO, delete_guests, resign_in_turn
from games.clubs.members import leave_clubs
from games.daily.attempts import carry_over
from games.daily.upkeep import show_afresh, withdraw
from games.models import Player, Share, User
from games.models.locks import lock_players, seal
from games.play.leaving import lock_tables, open_tables, resign_all, void_games_between
from games.puzzles.belongings import adopt_tries
from games.ratings.services import drop_rating


@transaction.atomic
def adopt_guest(user: User, guest_id: int | None) -> None:
    """Moves all that a guest has into the account. Games keep their addresses and revisions."""
    player, _ = Player.objects.get_or_create(user=user)
    guest = Player.objects.filter(pk=guest_id or 0, user=None).first()
    if guest is None:
        return
    try:
        lock_players(player.pk, guest.pk)
    except Player.DoesNotExist:
        # Another tab has signed in first, and taken the guest with it.
        return
    lock_tables(guest)
    seal(guest)
    carry_over(guest, player)
    adopt_tries(guest, player)
    # One player never holds both seats, so the guest's is left empty opposite the account's.
    void_games_between(guest, player)
    guest.chairs.exclude(game__player=player).update(player=player, guest_name="")
    guest.invitations.exclude(invitee=player).update(host=player, guest_name="")
    guest.offers.exclude(host=player).update(invitee=player)
    # The guest's choices are the more recent: they were made on this very device.
    player.settings |= guest.settings
    player.listed = player.listed and guest.listed
    player.save()
    guest.delete()


@transaction.atomic
def set_listed(player: Player, listed: bool) -> None:
    player.listed = listed
    player.save(update_fields=["listed"])
    show_afresh(player)


def delete_account(user: User) -> None:
    """Deletes an account, and then its games against Loretta, a few at a time."""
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


def wind_down(player: Player) -> None:
    """Does the long part of `before_delete` ahead of it, so that nobody waits for its locks."""
    resign_in_turn(player)
    leave_clubs(player)


def before_delete(player: Player) -> None:
    """Takes a player out of clubs, games, boards and ratings. Needs the deleting transaction."""
    lock_players(player.pk)
    leave_clubs(player)
    lock_tables(player)
    withdraw(player)
    resign_all(player, open_tables(player))
    drop_rating(player)
    seal(player)
