from django.db.models import F, QuerySet

from engine.seats import Seat
from games.models import Hand, Player, Review


def reviews_for(player: Player | None) -> QuerySet[Review]:
    """Of that player's own side of each hand. With no player named, of the first seat's."""
    if player is None:
        return Review.objects.filter(seat=Seat.FIRST)
    return Review.objects.filter(
        hand__game__chairs__player=player, seat=F("hand__game__chairs__seat")
    )


def seat_in(hand: Hand, player: Player | None) -> Seat:
    chair = player and hand.game.chair_of(player.pk)
    return chair.side if chair else Seat.FIRST
