from django.db import transaction

from games.daily.attempts import carry_over
from games.daily.upkeep import show_afresh, withdraw
from games.models import Player, User
from games.models.modes import CountsFor, kinds_that_count_for
from games.play.services import give_up


@transaction.atomic
def adopt_guest(user: User, guest_id: int | None) -> None:
    """Moves all that a guest has into the account. Games keep their addresses and revisions."""
    player, _ = Player.objects.get_or_create(user=user)
    guest = Player.objects.select_for_update().filter(pk=guest_id or 0, user=None).first()
    if guest is None:
        return
    carry_over(guest, player)
    # One player never holds both seats, so a game against the account itself is given up.
    guest.chairs.exclude(game__player=player).update(player=player)
    _leave_tables(guest)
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


@transaction.atomic
def delete_account(user: User) -> None:
    for player in Player.objects.filter(user=user):
        withdraw(player)
        _leave_tables(player)
    user.delete()


def _leave_tables(player: Player) -> None:
    """Resigns the games that someone else would be left waiting in."""
    kinds = kinds_that_count_for(CountsFor.RECORD_AGAINST_PEOPLE)
    for game in player.games.filter(kind__in=kinds, finished_at=None).select_for_update():
        if chair := game.chair_of(player.pk):
            give_up(chair)
