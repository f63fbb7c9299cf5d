"""Rated games, and players who have had many."""

from django.utils import timezone

from engine.loretta import Level
from engine.rules import Rules
from engine.seats import Seat
from games.models import Player, Rating, RatingBucket, User
from games.people.ratings.method import Estimate
from games.table.dealing import start_game
from games.table.leaving import forfeit


def player(name):
    return Player.objects.get(user__username=name)


def rating(name):
    return Estimate.of(Rating.objects.get(player__user__username=name))


def decide(name, *, won, level=Level.STANDARD):
    """A rated game against Loretta, ended before a card is played."""
    game = start_game(player(name), Rules(), level, rated=True)
    forfeit(game.seats[Seat.SECOND if won else Seat.FIRST], resigned=True)
    return game


def settled(name, points):
    """On the table, with no games behind it. The account is made if there is none."""
    user = User.objects.get_or_create(username=name)[0]
    one = Player.objects.get_or_create(user=user)[0]
    bottom = Estimate(points, 35).bottom
    Rating.objects.create(
        player=one, mean=points, deviation=35, games=100, played_at=timezone.now(), bucket=bottom
    )
    RatingBucket(bottom, Rating.objects.filter(bucket=bottom).count()).save()
    return one
