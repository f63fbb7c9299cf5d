"""Play anyone: two signed-in players who are both waiting now."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from engine.errors import IllegalError
from engine.rules import Rules
from games.friends import invitations
from games.friends.queries import open_invitations
from games.models import Chair, Invitation
from games.models.game import Pace
from games.ratings.terms import check_may_play_rated

# The waiting page asks again every five seconds.
PATIENCE = timedelta(seconds=15)


def join_queue(chair: Chair, *, rated: bool = False) -> Invitation:
    """A player has one place, whatever their tabs and devices."""
    if chair.is_guest:
        raise IllegalError("Play anyone is for signed-in players.")
    if rated and chair.player:
        check_may_play_rated(chair.player, Rules())
    places = Invitation.objects.filter(is_for_anyone=True, game=None, is_cancelled=False)
    if place := places.filter(host=chair.player_id).first():
        places.filter(pk=place.pk).update(face=chair.face, rated=rated)
        return place
    lapsed = {"is_for_anyone": True, "expires_at": timezone.now()}
    return invitations.invite(chair, Rules(), Pace.LIVE, rated=rated, **lapsed)


@transaction.atomic
def keep_waiting(place: Invitation) -> None:
    """Renews the place, or pairs its player with another who waits. Both places get the game."""
    waiting = open_invitations().filter(is_for_anyone=True).exclude(host=place.host_id)
    other = waiting.order_by("expires_at").first()
    # In one order, since the other player may be doing the same this moment.
    for each in sorted(filter(None, (place, other)), key=lambda each: each.pk):
        invitations.lock(each)
    if place.game_id or place.is_cancelled:
        return
    if other and other.is_open:
        # Rated only if both asked. Two queues would halve the chance of meeting anyone.
        Invitation.objects.filter(pk=other.pk).update(rated=other.rated and place.rated)
        place.game = invitations.accept(other, invitations.chair_of_host(place))
    place.expires_at = timezone.now() + PATIENCE
    place.save(update_fields=["game", "expires_at"])


def step_away(place: Invitation) -> None:
    """Unlike cancelling, this is undone by coming back to the page."""
    Invitation.objects.filter(pk=place.pk, is_for_anyone=True).update(expires_at=timezone.now())
