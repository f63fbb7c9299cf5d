"""A challenge is an invitation kept for one player, which follows no game."""

from datetime import timedelta

from django.core import signing
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from engine.errors import IllegalError
from games.friends.forms import TableForm
from games.friends.invitations import LIFETIME, decline
from games.friends.queries import offered_to, open_invitations
from games.models import Invitation, Player
from games.models.locks import lock_players

MAX_WAITING_CHALLENGES = 20
MAX_CHALLENGES_A_DAY = 3
"""From one player to another. Those that are accepted do not count."""
DAY = timedelta(days=1)


def ticket_for(host: Player, invitee: Player) -> str:
    """Signs one player's right to challenge another, who may have no public page."""
    return _signer(host).sign(str(invitee.pk))


def invitee_on(ticket: str, host: Player) -> Player:
    try:
        player_id = _signer(host).unsign(ticket, max_age=DAY)
    except signing.SignatureExpired:
        raise IllegalError("That page was over a day old. Reload it, and try again.") from None
    except signing.BadSignature:
        raise Http404 from None
    return get_object_or_404(Player, pk=player_id, user__is_active=True)


def open_between(one: Player, other: Player) -> Invitation | None:
    either_way = Q(host=one, invitee=other) | Q(host=other, invitee=one)
    return _open_challenges().filter(either_way).first()


@transaction.atomic
def challenge(host: Player, invitee: Player, form: TableForm) -> Invitation:
    """Sends a challenge, or gives the one that is already open between the two."""
    lock_players(host.pk, invitee.pk)
    invitee.refresh_from_db()
    if not invitee.takes_challenges:
        raise IllegalError(f"{invitee} is not taking challenges.")
    if standing := open_between(host, invitee):
        return standing
    if offered_to(invitee).filter(follows=None).count() >= MAX_WAITING_CHALLENGES:
        raise IllegalError(f"{invitee} has {MAX_WAITING_CHALLENGES} challenges waiting already.")
    if _not_taken_up(host, invitee).count() >= MAX_CHALLENGES_A_DAY:
        raise IllegalError(
            f"You have challenged {invitee} {MAX_CHALLENGES_A_DAY} times in a day without a game. "
            "Please try again tomorrow."
        )
    return form.invite(host, invitee)


def set_takes_challenges(player: Player, takes_them: bool) -> None:
    """Turns challenges on or off. Off declines those that wait."""
    Player.objects.filter(pk=player.pk).update(takes_challenges=takes_them)
    if not takes_them:
        for offer in _open_challenges().filter(invitee=player):
            decline(offer)


def _open_challenges() -> QuerySet[Invitation]:
    return open_invitations().filter(invitee__isnull=False, follows=None)


def _not_taken_up(host: Player, invitee: Player) -> QuerySet[Invitation]:
    made_today = Q(expires_at__gt=timezone.now() - DAY + LIFETIME)
    return host.invitations.filter(made_today, invitee=invitee, game=None)


def _signer(host: Player) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"challenge from {host.pk}")
