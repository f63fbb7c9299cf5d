from django.db.models import F, QuerySet

from engine.seats import Seat
from games.models import Chair, Player, Share


def unseen_results(player: Player) -> QuerySet[Chair]:
    """Friends who have finished one of the player's shared deals since they last looked at it."""
    links = Share.objects.filter(
        hand__game__chairs__player=player, hand__game__chairs__seat=F("seat")
    )
    friends = Chair.objects.filter(
        seat=Seat.FIRST, game__share__in=links, game__finished_at__gt=F("game__share__seen_until")
    )
    # Signing in can make a friend's game the player's own.
    others = friends.exclude(player=player).select_related("player__user", "game__share__hand")
    return others.order_by("-game__finished_at")
