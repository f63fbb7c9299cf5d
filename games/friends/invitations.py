"""Offering a seat, and taking one. Whatever changes an invitation holds its players' locks."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from engine.errors import IllegalError
from engine.rules import Rules
from games.friends.presence import notify_seats
from games.friends.queries import (
    BETWEEN_PEOPLE,
    YOU_HAVE_BLOCKED,
    live_chairs,
    open_invitations,
    why_closed,
)
from games.friends.telling import tell
from games.models import Chair, Game, Invitation, Player, Topic
from games.models.game import Pace
from games.models.locks import lock_players
from games.models.moderation import has_blocked
from games.people.notices.sending import notify, withdraw
from games.people.ratings.terms import check_may_play_rated, have_played_enough
from games.support import limits
from games.table import dealing

LIFETIME = timedelta(weeks=1)
MAX_OPEN_INVITATIONS = 10
# So that a dead link can still say why.
REMEMBERED = timedelta(days=30)


@transaction.atomic
def invite(
    host: Chair,
    rules: Rules,
    pace: str,
    *,
    hands: int | None = None,
    rated: bool = False,
    invitee: Player | None = None,
    **fields: Any,
) -> Invitation:
    """Offers a seat. `host` is a chair at no table yet: a player, a face and perhaps a name."""
    assert host.player is not None
    lock_players(host.player_id, invitee.pk if invitee else None)
    if invitee and has_blocked(host.player_id, invitee.pk):
        raise IllegalError(YOU_HAVE_BLOCKED)
    if rated and hands:
        raise IllegalError("A rated game is played to 100. Choose that, or untick Rated.")
    if rated:
        check_may_play_rated(host.player, rules)
    if open_invitations().filter(host=host.player_id).count() >= MAX_OPEN_INVITATIONS:
        raise IllegalError(
            f"You have {MAX_OPEN_INVITATIONS} invitations open. "
            "To make another, cancel one of them."
        )
    limits.INVITATIONS.spend(host.player_id)
    invitation = Invitation.objects.create(
        **{"expires_at": timezone.now() + LIFETIME, **fields},
        host=host.player,
        guest_name=host.guest_name,
        face=host.face,
        oklahoma=rules.oklahoma,
        big_gin=rules.big_gin,
        target=rules.target,
        hands=hands,
        pace=pace,
        rated=rated and not (invitee and have_played_enough(host.player_id, invitee.pk)),
        invitee=invitee,
    )
    if invitee and not has_blocked(invitee.pk, host.player_id):
        _tell_invitee(invitation, host)
    return invitation


@transaction.atomic
def accept(invitation: Invitation, chair: Chair, **columns: Any) -> Game:
    """Seats a player and deals. Pressed twice, it leads to the same game."""
    lock(invitation, chair.player_id)
    if invitation.game and invitation.game.chair_of(chair.player_id):
        return invitation.game
    if reason := why_closed(invitation, chair.player_id):
        raise IllegalError(reason)
    host, rules, rated = chair_of_host(invitation), invitation.rules, invitation.rated
    if invitation.pace == Pace.LIVE:
        _check_not_refereed(chair, "You are")
        _check_not_refereed(host, f"{invitation} is")
    if rated and chair.player:
        check_may_play_rated(chair.player, rules)
        rated = not have_played_enough(host.player_id, chair.player_id)
    chair.face = free_face(chair.face, taken=host.face)
    withdraw(invitation.invitee_id, invitation.pk)
    columns |= {"id": invitation.pk, "length": invitation.hands, "rated": rated}
    game = start_between(host, chair, rules, invitation.pace, **columns)
    _store(invitation, game=game)
    if invitation.is_seek:
        tell(host, Topic.SEEK, "{who} has taken your seek")
    else:
        tell(host, Topic.OFFER, f"{{who}} has accepted your {_name_of(invitation)}")
    _tell_last_table(invitation)
    return game


def start_between(first: Chair, second: Chair, rules: Rules, pace: str, **columns: Any) -> Game:
    """Starts a game between the people in two new chairs. The second is the one who asks."""
    if second.player is None or first.player == second.player:
        raise IllegalError("One player cannot hold both seats.")
    game = dealing.new_game(BETWEEN_PEOPLE, (first, second), rules, pace=pace, **columns)
    return dealing.start(game, second.player, [dealing.first_deal()])


@transaction.atomic
def cancel(invitation: Invitation) -> None:
    lock(invitation)
    if invitation.game_id is None:
        _store(invitation, is_cancelled=True)
        withdraw(invitation.invitee_id, invitation.pk)
        _tell_last_table(invitation)


@transaction.atomic
def decline(invitation: Invitation) -> None:
    """Cancels an offer for the player whom it was kept for, and tells its host."""
    lock(invitation)
    if invitation.is_open:
        cancel(invitation)
        text, invitee = (
            f"{{who}} has declined your {_name_of(invitation)}",
            _chair_of_invitee(invitation),
        )
        notify(
            invitation.host_id, Topic.OFFER, invitation.pk, text, reverse("lobby"), sender=invitee
        )


def lock(invitation: Invitation, *others: int | None) -> None:
    """Locks an invitation's players, with any others, and reads it afresh."""
    lock_players(invitation.host_id, invitation.invitee_id, *others)
    try:
        invitation.refresh_from_db()
    except Invitation.DoesNotExist:
        raise IllegalError("This invitation has been cancelled.") from None


def free_face(wanted: str, taken: str) -> str:
    """The face that a player asked for, unless the other seat has it."""
    return next(face for face in (wanted, "QH", "KS") if face not in ("", taken))


def chair_of_host(invitation: Invitation) -> Chair:
    return Chair(player=invitation.host, guest_name=invitation.guest_name, face=invitation.face)


def clear_old() -> None:
    Invitation.objects.filter(game=None, expires_at__lt=timezone.now() - REMEMBERED).delete()


def _check_not_refereed(chair: Chair, who_is: str) -> None:
    """Keeps a second Live game from a player whose clock the site itself is running."""
    if live_chairs(chair.person).filter(game__is_refereed=True).exists():
        raise IllegalError(f"{who_is} playing in a tournament. Try again when that game is over.")


def _store(invitation: Invitation, **columns: Any) -> None:
    Invitation.objects.filter(pk=invitation.pk).update(changed_at=timezone.now(), **columns)
    invitation.refresh_from_db(fields=columns)


def _name_of(invitation: Invitation) -> str:
    if invitation.follows_id:
        return "rematch"
    return "challenge" if invitation.invitee_id else "invitation"


def _chair_of_invitee(invitation: Invitation) -> Chair:
    """The invitee as the host knows them: by their name at the last table, if they are a guest."""
    last = invitation.follows and invitation.follows.chair_of(invitation.invitee_id)
    return last or Chair(player_id=invitation.invitee_id)


def _tell_invitee(invitation: Invitation, host: Chair) -> None:
    deed = "offers a rematch" if invitation.follows_id else "challenges you"
    text = f"{{who}} {deed}: {invitation.terms}"
    address, until = invitation.get_absolute_url(), invitation.expires_at
    notify(
        invitation.invitee_id, Topic.OFFER, invitation.pk, text, address, sender=host, until=until
    )


def _tell_last_table(invitation: Invitation) -> None:
    if invitation.follows:
        notify_seats(invitation.follows)
