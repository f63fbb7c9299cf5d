"""Blocks and unblocks. Challenges, seeks and table talk each ask `has_blocked` for themselves."""

from django.db import transaction

from engine.errors import IllegalError
from games.friends import invitations
from games.friends.queries import open_invitations
from games.models import Player, Topic
from games.models.locks import lock_players
from games.people.notices.sending import withdraw
from games.support import limits

MAX_BLOCKS = 500


@transaction.atomic
def block(player: Player, other: Player, guest_name: str) -> None:
    """Blocks a player. Their offers are left to lapse unseen, since a refusal would tell them."""
    lock_players(player.pk, other.pk)
    if player.blocks.exclude(blocked=other).count() >= MAX_BLOCKS:
        raise IllegalError(f"You have blocked {MAX_BLOCKS} players. To block another, unblock one.")
    limits.BLOCKS.spend(player.pk)
    player.blocks.get_or_create(blocked=other, defaults={"guest_name": guest_name})
    theirs = player.notices.filter(sender=other, topic__in=[Topic.OFFER, Topic.DEAL])
    for subject in theirs.values_list("subject", flat=True):
        withdraw(player.pk, subject)
    for offer in open_invitations().filter(host=player, invitee=other):
        invitations.cancel(offer)


def unblock(player: Player, other: Player) -> None:
    player.blocks.filter(blocked=other).delete()
