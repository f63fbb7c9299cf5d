"""Works every rating out again from its first game. Each function yields the faults it finds."""

import math
from collections.abc import Iterator

from django.db.models import Count, F, OuterRef, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from games.models import Chair, Player, Rating, RatingBucket, RatingChange
from games.people.ratings.loretta import rating_of
from games.people.ratings.method import NEWCOMER, Estimate
from games.people.ratings.services import ACTIVE
from games.people.ratings.terms import ESTABLISHED_AT, is_held


def rating_faults() -> Iterator[str]:
    uncounted = Chair.objects.filter(
        game__rated=True, game__winner__isnull=False, player__isnull=False, rating_change=None
    )
    for chair in uncounted.select_related("game", "player__rating"):
        if not _is_rightly_held(chair):
            yield f"Game {chair.game_id}: it is rated, and missing from a rating"
    lost = Player.objects.filter(rating=None, rating_changes__number=1)
    for player_id in lost.values_list("pk", flat=True):
        yield f"Player {player_id}: their rating is missing"
    for rating in Rating.objects.order_by("pk").iterator():
        yield from (f"Player {rating.pk}: {fault}" for fault in _faults_of(rating))
    yield from _bucket_faults()


def _is_rightly_held(chair: Chair) -> bool:
    """Whether the opponent was too new to move this rating. A deleted one is taken on trust."""
    own, theirs = getattr(chair.player, "rating", None), getattr(chair.other, "rating_change", None)
    return chair.rating_held and is_held(
        own.games if own else 0, theirs.number - 1 if theirs else 0
    )


def _faults_of(rating: Rating) -> Iterator[str]:
    # No further than the rating as it was read: its player may be finishing a game this moment.
    changes = RatingChange.objects.filter(player=rating.pk, number__lte=rating.games)
    with_games = changes.prefetch_related("chair__game__chairs__rating_change")
    estimate, results = NEWCOMER, []
    for change in with_games.order_by("number"):
        opponent = Estimate(change.opponent_mean, change.opponent_deviation)
        after = estimate.after(opponent, won=change.won)
        if not (_is_near(estimate, _before(change)) and _is_near(after, Estimate.of(change))):
            yield f"rated game {change.number} does not follow from those before it"
            return
        if change.chair and not _is_true_to(change.chair, opponent, change.won):
            yield f"rated game {change.number} has the wrong result or opponent"
        estimate = after
        results.append(change.won)
    is_counted = (rating.games, rating.wins) == (len(results), sum(results))
    if not (is_counted and _is_near(estimate, Estimate.of(rating))):
        yield "their rating is not what their games add up to"
    elif rating.bucket not in _right_buckets(rating):
        yield "their place in the standings does not follow from their rating"


def _right_buckets(rating: Rating) -> set[int | None]:
    """Gives the places that a rating may have. An idle one is taken off only now and then."""
    if rating.games < ESTABLISHED_AT:
        return {None}
    bottom, is_idle = Estimate.of(rating).bottom, rating.played_at < timezone.now() - ACTIVE
    return {bottom, None} if is_idle else {bottom}


def _is_true_to(chair: Chair, opponent: Estimate, won: bool) -> bool:
    other = chair.other
    if not chair.game.rated or chair.game.winner is None or chair.won != won:
        return False
    if other.loretta:
        return opponent == rating_of(other.loretta)
    # A deleted account's changes went with it, so there the stored figure has to be trusted.
    return not hasattr(other, "rating_change") or opponent == _before(other.rating_change)


def _bucket_faults() -> Iterator[str]:
    """Each is one statement, and so sees one moment."""
    there = (
        Rating.objects.filter(bucket=OuterRef("points")).values("bucket").annotate(n=Count("pk"))
    )
    counted = RatingBucket.objects.annotate(there=Coalesce(Subquery(there.values("n")), 0))
    wrong = counted.exclude(players=F("there")).values_list("points", flat=True)
    strays = Rating.objects.exclude(bucket=None).exclude(
        bucket__in=RatingBucket.objects.values("points")
    )
    for points in {*wrong, *strays.values_list("bucket", flat=True)}:
        yield f"The rating standings miscount the players at {points}"


def _before(change: RatingChange) -> Estimate:
    return Estimate(change.mean_before, change.deviation_before)


def _is_near(one: Estimate, other: Estimate) -> bool:
    """Another machine's `exp` may differ in its last digit."""
    return math.dist(one, other) < 1e-6
