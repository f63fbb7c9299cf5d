"""The table of established, active players. A page of it costs the same however many there are."""

from bisect import bisect_left, bisect_right
from itertools import accumulate

from games.models import Rating, RatingBucket
from games.people.ratings.method import Estimate
from games.support.standings import StandingsCell, StandingsRow, cells, players_by_id, public_row

PAGE_SIZE = 25
COLUMNS = ("Player", "At least", "Rating", "Games")


class RatingTable:
    """Ranks players by the bottom of their rating's interval. Equal ones share a rank."""

    def __init__(self) -> None:
        buckets = RatingBucket.objects.filter(players__gt=0).order_by("-points")
        counts = dict(buckets.values_list("points", "players"))
        self._buckets = list(counts)
        self._ahead = list(accumulate(counts.values(), initial=0))

    def __len__(self) -> int:
        return self._ahead[-1]

    def places(self, rows: range) -> list[StandingsRow]:
        """Gives the rows in a range, counted from 0."""
        if not rows:
            return []
        # The index is entered at the first row's bucket, so only that bucket's players are skipped.
        first = bisect_right(self._ahead, rows.start) - 1
        onward = Rating.objects.filter(bucket__lte=self._buckets[first]).order_by(
            "-bucket", "player"
        )
        window = slice(rows.start - self._ahead[first], rows.stop - self._ahead[first])
        return self._rows(list(onward[window]))

    def page_of(self, rating: Rating) -> int:
        before = Rating.objects.filter(bucket=rating.bucket, player__lt=rating.player_id).count()
        return (self._above(rating.bucket or 0) + before) // PAGE_SIZE + 1

    def rank_at(self, points: int) -> int:
        return self._above(points) + 1

    def _above(self, points: int) -> int:
        return self._ahead[bisect_left(self._buckets, -points, key=lambda bucket: -bucket)]

    def _rows(self, ratings: list[Rating]) -> list[StandingsRow]:
        players = players_by_id([rating.pk for rating in ratings])
        return [
            public_row(players[rating.pk], self.rank_at(rating.bucket or 0), _figures(rating))
            for rating in ratings
            if rating.pk in players
        ]


def _figures(rating: Rating) -> list[StandingsCell]:
    return cells(str(rating.bucket), str(Estimate.of(rating)), f"{rating.games:,}")
