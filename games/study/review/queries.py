"""Finds a player's own side of hands and reviews."""

from django.db.models import F, QuerySet

from engine.seats import Seat
from games.models import Hand, Player, Review


def reviews_for(player: Player) -> QuerySet[Review]:
    return Review.objects.filter(
        hand__game__chairs__player=player, seat=F("hand__game__chairs__seat")
    )


def seat_in(hand: Hand, player: Player) -> Seat:
    """Raises `Player.DoesNotExist` if the player has left the game meanwhile."""
    if chair := hand.game.chair_of(player.pk):
        return chair.side
    raise Player.DoesNotExist
