"""A player's rating, as Statistics, their page and the table all show it."""

from dataclasses import dataclass
from functools import cached_property

from games.models import Player, Rating
from games.people.ratings.method import Estimate
from games.people.ratings.queries import latest_changes
from games.people.ratings.table import RatingTable
from games.people.ratings.terms import ESTABLISHED_AT
from games.support.charts import Chart, Series

CHARTED_GAMES = 100


@dataclass(frozen=True)
class RatingSection:
    rating: Rating

    @property
    def estimate(self) -> Estimate:
        return Estimate.of(self.rating)

    @cached_property
    def table(self) -> RatingTable:
        return RatingTable()

    @property
    def rank(self) -> int | None:
        return None if self.rating.bucket is None else self.table.rank_at(self.rating.bucket)

    @property
    def games_to_go(self) -> int:
        """How many more rated games put the player on the table."""
        return max(ESTABLISHED_AT - self.rating.games, 0)

    @cached_property
    def page(self) -> int:
        return self.table.page_of(self.rating)

    @cached_property
    def chart(self) -> Chart:
        changes = latest_changes(self.rating.player, CHARTED_GAMES)
        first = changes[0]
        labels = [str(first.number - 1 or "Start"), *(str(change.number) for change in changes)]
        points = [round(first.mean_before), *(round(change.mean) for change in changes)]
        line = Series("Rating, after each rated game", points)
        return Chart("Rating over time", "Game", labels, lines=[line], is_from_zero=False)


def rating_section(player: Player | None) -> RatingSection | None:
    """None until a rated game has been finished."""
    rating = getattr(player, "rating", None)
    return RatingSection(rating) if rating else None
