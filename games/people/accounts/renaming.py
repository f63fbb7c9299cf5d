"""Changes an account's name. Every page reads names afresh, so it changes everywhere at once."""

from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone

from engine.errors import IllegalError
from games.models import FormerName, Player, User
from games.models.likeness import likeness
from games.models.locks import lock_players
from games.models.players import NAME_HELD, name_key

BETWEEN_CHANGES = timedelta(days=30)


def next_change(player: Player) -> datetime | None:
    """When the player can next change their name, unless they can now."""
    own = player.former_names.filter(by_staff=False).order_by("changed_at")
    last = own.filter(changed_at__gt=timezone.now() - BETWEEN_CHANGES).last()
    return last.changed_at + BETWEEN_CHANGES if last else None


@transaction.atomic
def rename(player: Player, name: str, *, by_staff: bool = False) -> None:
    """Gives an account a name that has been checked, and remembers the old one."""
    lock_players(player.pk)
    if not by_staff and next_change(player):
        raise IllegalError(f"A name can be changed once in {BETWEEN_CHANGES.days} days.")
    account = User.objects.filter(player=player)
    old = account.get().username
    player.former_names.create(name=old, by_staff=by_staff, **_keys(old))
    try:
        account.update(username=name, **_keys(name))
    except IntegrityError:
        raise IllegalError("That name was taken a moment ago. Please choose another.") from None


def clear_old() -> None:
    """Forgets old names, but for those that staff took: the player may know no other."""
    FormerName.objects.filter(by_staff=False, changed_at__lt=timezone.now() - NAME_HELD).delete()


def _keys(name: str) -> dict[str, str]:
    return {"name_key": name_key(name), "likeness": likeness(name)}
