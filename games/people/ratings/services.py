"""The one place where a rating, or a place in the standings, changes."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import Count
from django.utils import timezone

from games.models import Chair, Game, Player, Rating, RatingBucket, RatingChange
from games.people.ratings.loretta import rating_of
from games.people.ratings.method import NEWCOMER, Estimate
from games.people.ratings.terms import ESTABLISHED_AT, is_held

ACTIVE = timedelta(days=30)
"""A player is in the standings for this long after a rated game."""
_LOCK = int.from_bytes(b"ratings")


def rate(game: Game) -> None:
    """Changes the ratings, in the transaction that gives a game its winner, so exactly once."""
    _wait_for_turn()
    people = {chair.player_id: chair for chair in game.seats if chair.player_id}
    stored = Rating.objects.in_bulk(people)
    before = [_estimate(chair, stored) for chair in game.seats]
    played = {pk: stored[pk].games if pk in stored else 0 for pk in people}
    buckets = []
    for player_id, chair in people.items():
        if chair.other.player_id and is_held(played[player_id], played[chair.other.player_id]):
            chair.rating_held = True
            chair.save(update_fields=["rating_held"])
            continue
        rating = stored.get(player_id) or Rating(player_id=player_id)
        buckets.append(rating.bucket)
        _count(chair, rating, before[chair.side], before[chair.side.other])
        buckets.append(rating.bucket)
    _recount(buckets)


def retire_idle() -> None:
    """Takes the rank from whoever has stopped playing. Their next rated game gives it back."""
    idle = Rating.objects.filter(bucket__isnull=False, played_at__lt=timezone.now() - ACTIVE)
    if idle.exists():
        with transaction.atomic():
            _wait_for_turn()
            buckets = set(idle.values_list("bucket", flat=True))
            idle.update(bucket=None)
            _recount(buckets)


def drop_rating(player: Player) -> None:
    """Before an account is deleted, and after its games are given up. Needs a transaction."""
    theirs = Rating.objects.filter(player=player)
    if theirs.exists():
        _wait_for_turn()
        buckets = list(theirs.values_list("bucket", flat=True))
        theirs.delete()
        _recount(buckets)


def _wait_for_turn() -> None:
    """Until the transaction ends, no other changes a rating. SQLite has one writer anyway.

    A change takes a few milliseconds, and one lock for all leaves no order of locks to get wrong.
    """
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])


def _estimate(chair: Chair, stored: dict[int | None, Rating]) -> Estimate:
    if chair.loretta:
        return rating_of(chair.loretta)
    return Estimate.of(stored.get(chair.player_id, NEWCOMER))


def _count(chair: Chair, rating: Rating, before: Estimate, opponent: Estimate) -> None:
    after = before.after(opponent, won=chair.won)
    rating.mean, rating.deviation = after
    rating.games += 1
    rating.wins += chair.won
    rating.played_at = timezone.now()
    rating.bucket = after.bottom if rating.games >= ESTABLISHED_AT else None
    rating.save()
    RatingChange.objects.create(
        player_id=rating.player_id,
        number=rating.games,
        chair=chair,
        made_at=rating.played_at,
        won=chair.won,
        mean_before=before.mean,
        deviation_before=before.deviation,
        opponent_mean=opponent.mean,
        opponent_deviation=opponent.deviation,
        mean=after.mean,
        deviation=after.deviation,
    )


def _recount(buckets: Iterable[int | None]) -> None:
    """Counted afresh, so that a bucket mends itself if a player was deleted by other means."""
    heights = {points for points in buckets if points is not None}
    there = dict(
        Rating.objects.filter(bucket__in=heights).values_list("bucket").annotate(Count("pk"))
    )
    RatingBucket.objects.bulk_create(
        [RatingBucket(points, there.get(points, 0)) for points in heights],
        update_conflicts=True,
        unique_fields=["points"],
        update_fields=["players"],
    )
