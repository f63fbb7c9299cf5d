"""The table of settled, active players. A page of it costs the same however many there are."""

from bisect import bisect_left, bisect_right
from itertools import accumulate

from games.models import Rating, RatingBucket
from games.support.standings import StandingsRow, cells, players_by_id, public_row

PAGE_SIZE = 25


class RatingTable:
    """Best first. Equal ratings share a rank."""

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
        return self._rows(list(onward.values_list("player", "bucket", "games")[window]))

    def page_of(self, rating: Rating) -> int:
        before = Rating.objects.filter(bucket=rating.bucket, player__lt=rating.player_id).count()
        return (self._above(round(rating.mean)) + before) // PAGE_SIZE + 1

    def rank_at(self, points: int) -> int:
        return self._above(points) + 1

    def _above(self, points: int) -> int:
        return self._ahead[bisect_left(self._buckets, -points, key=lambda bucket: -bucket)]

    def _rows(self, found: list[tuple[int, int | None, int]]) -> list[StandingsRow]:
        players = players_by_id([player_id for player_id, _, _ in found])
        return [
            public_row(players[pk], self.rank_at(bucket or 0), cells(str(bucket), f"{games:,}"))
            for pk, bucket, games in found
            if pk in players
        ]
