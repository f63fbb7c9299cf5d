"""Play anyone: two signed-in players who are both waiting now."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from engine.errors import IllegalError
from engine.rules import Rules
from games.friends import invitations
from games.friends.queries import live_chairs, open_invitations
from games.models import Chair, Game, Invitation
from games.models.game import Pace
from games.models.locks import lock_players
from games.people.ratings.terms import check_may_play_rated, overdue_chair

# The waiting page asks again every five seconds.
QUEUE_TIMEOUT = timedelta(seconds=15)
# A Live game that has been played this recently still has its player's attention.
BUSY = timedelta(minutes=2)


@transaction.atomic
def join_queue(chair: Chair, *, rated: bool = False) -> Invitation | Game:
    """Gives a player their one place in the queue, or the Live game that they are in already."""
    assert chair.player is not None
    if chair.is_guest:
        raise IllegalError("Play anyone is for signed-in players.")
    lock_players(chair.player_id)
    if seat := live_chairs(chair.player).filter(game__played_at__gt=timezone.now() - BUSY).first():
        return seat.game
    if rated:
        check_may_play_rated(chair.player, Rules())
    places = Invitation.objects.filter(is_for_anyone=True, game=None, is_cancelled=False)
    if place := places.filter(host=chair.player_id).first():
        places.filter(pk=place.pk).update(face=chair.face, rated=rated)
        return place
    return invitations.invite(
        chair, Rules(), Pace.LIVE, rated=rated, is_for_anyone=True, expires_at=timezone.now()
    )


@transaction.atomic
def keep_waiting(place: Invitation) -> None:
    """Renews the place, or pairs its player with another who waits. Both places get the game."""
    waiting = open_invitations().filter(is_for_anyone=True).exclude(host=place.host_id)
    other = waiting.order_by("expires_at").first()
    invitations.lock(place, other.host_id if other else None)
    if place.game_id or place.is_cancelled:
        return
    if other and (other := waiting.filter(pk=other.pk).first()):
        # Rated only if both ask and may. Two queues would halve the chance of meeting anyone.
        rated = all(each.rated and not overdue_chair(each.host) for each in (place, other))
        waiting.filter(pk=other.pk).update(rated=rated)
        place.game = invitations.accept(other, invitations.chair_of_host(place))
    place.expires_at = timezone.now() + QUEUE_TIMEOUT
    place.save(update_fields=["game", "expires_at"])


@transaction.atomic
def step_away(place: Invitation) -> None:
    """Lets a place lapse. Unlike cancelling, this is undone by coming back to the page."""
    lock_players(place.host_id)
    Invitation.objects.filter(pk=place.pk, is_for_anyone=True).update(expires_at=timezone.now())
