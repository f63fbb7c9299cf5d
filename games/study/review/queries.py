"""Finds a player's own side of hands and reviews."""

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from engine.seats import Seat
from games.models import Hand, Player, Review
from games.table.game_kind import every_kind


def reviews_for(player: Player) -> QuerySet[Review]:
    return Review.objects.filter(
        hand__game__chairs__player=player, seat=F("hand__game__chairs__seat")
    )


def worth_reviewing() -> QuerySet[Hand]:
    """Selects the finished hands that show progress: no practice, and none that is closed."""
    kinds = [kind.name for kind in every_kind() if not kind.is_practice]
    in_play_or_set_aside = Q(game__finished_at=None) | Q(game__set_aside=True)
    closed = Q(game__secret_until__gt=timezone.now()) & in_play_or_set_aside
    return Hand.objects.filter(game__kind__in=kinds, finished_at__isnull=False).exclude(closed)


def seat_in(hand: Hand, player: Player) -> Seat:
    """Raises `Player.DoesNotExist` if the player has left the game meanwhile."""
    if chair := hand.game.chair_of(player.pk):
        return chair.side
    raise Player.DoesNotExist
