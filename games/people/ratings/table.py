"""The table of settled, active players. A page of it costs the same however many there are."""

from bisect import bisect_left, bisect_right
from itertools import accumulate
from typing import NamedTuple

from django.db.models import Case, Q, Value, When

from games.models import Rating, RatingBucket

PAGE_SIZE = 25


class Place(NamedTuple):
    rank: int
    player_id: int
    name: str
    """Empty for a player who stays off the public tables."""
    points: int
    games: int


class RatingTable:
    """Best first. Equal ratings share a rank."""

    def __init__(self) -> None:
        buckets = RatingBucket.objects.filter(players__gt=0).order_by("-points")
        counts = dict(buckets.values_list("points", "players"))
        self._buckets = list(counts)
        self._ahead = list(accumulate(counts.values(), initial=0))

    def __len__(self) -> int:
        return self._ahead[-1]

    def places(self, rows: range) -> list[Place]:
        """`rows` count from 0."""
        if not rows:
            return []
        # The index is entered at the first row's bucket, so only that bucket's players are skipped.
        first = bisect_right(self._ahead, rows.start) - 1
        onward = Rating.objects.filter(bucket__lte=self._buckets[first]).order_by(
            "-bucket", "player"
        )
        window = slice(rows.start - self._ahead[first], rows.stop - self._ahead[first])
        found = onward.values_list("player", "bucket")[window]
        return self._named({player_id: bucket or 0 for player_id, bucket in found})

    def page_of(self, rating: Rating) -> int:
        before = Rating.objects.filter(bucket=rating.bucket, player__lt=rating.player_id).count()
        return (self._above(round(rating.mean)) + before) // PAGE_SIZE + 1

    def rank_at(self, points: int) -> int:
        return self._above(points) + 1

    def _above(self, points: int) -> int:
        return self._ahead[bisect_left(self._buckets, -points, key=lambda bucket: -bucket)]

    def _named(self, buckets: dict[int, int]) -> list[Place]:
        """A query of its own, so that the rows skipped are never joined to their accounts."""
        public = Q(player__listed=True, player__user__is_active=True)
        name = Case(When(public, then="player__user__username"), default=Value(""))
        rows = Rating.objects.filter(player__in=buckets).values_list("player", name, "games")
        return sorted(
            Place(self.rank_at(buckets[pk]), pk, name, buckets[pk], games)
            for pk, name, games in rows
        )
