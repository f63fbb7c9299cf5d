"""A player's rating, and the standings, as their page shows them."""

from dataclasses import dataclass
from functools import cached_property

from django.core.paginator import Paginator
from django.db.models import Q

from games.models import Player, Rating, RatingChange
from games.people.ratings.method import Estimate
from games.people.ratings.queries import latest_changes
from games.people.ratings.table import COLUMNS, PAGE_SIZE, RatingTable
from games.people.ratings.terms import ESTABLISHED_AT
from games.support.charts import Chart, Series
from games.support.standings import StandingsTable

CHARTED_GAMES = 100
_ALL = Q()


@dataclass(frozen=True)
class RatingSection:
    rating: Rating
    charted: Q
    """Which of its changes to chart."""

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
    def changes(self) -> list[RatingChange]:
        return latest_changes(self.rating.player, self.charted, CHARTED_GAMES)

    @property
    def gain(self) -> int:
        return sum(change.gain for change in self.changes)

    @cached_property
    def chart(self) -> Chart:
        changes, first = self.changes, self.changes[0]
        labels = [str(first.number - 1 or "Start"), *(str(change.number) for change in changes)]
        points = [round(first.mean_before), *(round(change.mean) for change in changes)]
        line = Series("Rating, after each rated game", points)
        return Chart("Rating over time", "Game", labels, lines=[line], is_from_zero=False)


def rating_section(player: Player | None, charted: Q = _ALL) -> RatingSection | None:
    """None until a rated game has been finished."""
    rating = getattr(player, "rating", None)
    return RatingSection(rating, charted) if rating else None


def standings_page(
    number: int | str | None, visitor: Player | None, marked: Player | None = None
) -> dict[str, object]:
    """Gives a page of the standings, with the row of `marked` or else the visitor picked out."""
    table = RatingTable()
    rows = range(len(table))
    page = Paginator(rows, PAGE_SIZE).get_page(number)
    own_id = visitor.pk if visitor else None
    places = table.places(rows[(page.number - 1) * PAGE_SIZE :][:PAGE_SIZE])
    shown = [row._replace(note="you" * (row.player_id == own_id)) for row in places]
    return {"page": page, "table": StandingsTable(COLUMNS, shown, marked.pk if marked else own_id)}
