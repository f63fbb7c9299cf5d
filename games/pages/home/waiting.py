"""One list of all that waits for a player, the most urgent first."""

from typing import NamedTuple

from games.contests.daily.queries import DaysPlayed
from games.friends.queries import unfinished_chairs
from games.learn.lessons.course import course
from games.learn.lessons.queries import interrupted_attempt
from games.models import Game, Player
from games.pages.home import contests, tables
from games.pages.home.notices import offers_and_news
from games.pages.home.rows import ROOM, RowGroup, WaitingRow, fold


class Waiting(NamedTuple):
    rows: list[WaitingRow]

    @property
    def first_to_do(self) -> WaitingRow | None:
        """The first row with something to do, which has the page's gold button."""
        return next((row for row in self.rows if row.verb), None)


def waiting_for(player: Player, resume: Game | None) -> Waiting | None:
    """Gathers what waits. None for a newcomer whom nothing awaits, who sees the welcome."""
    chairs = unfinished_chairs(player, tables.MAX_READ)
    timed, wanted, idle = tables.tables_for_two(chairs)
    offers, news = offers_and_news(player, chairs)
    played = DaysPlayed(player)
    groups = [
        timed,
        wanted,
        offers,
        contests.tournaments(player),
        _lesson_left(player),
        tables.against_loretta(resume),
        contests.left_open(played),
        contests.today(player, played),
        contests.events(player),
        news,
    ]
    # What waits for the other player takes only what room is left.
    for group in (idle, tables.offers_sent(player)):
        if len(fold(groups)) < ROOM:
            groups.append(group)
    rows = fold(groups)
    # Today's deal is always there.
    return Waiting(rows) if len(rows) > 1 or player.chairs.exists() else None


def _lesson_left(player: Player) -> RowGroup:
    attempt = interrupted_attempt(player)
    if attempt is None:
        return RowGroup([])
    title, address = course()[attempt.lesson].title, attempt.game.get_absolute_url()
    return RowGroup(
        [WaitingRow("lesson", title, "Loretta has kept your place", address, "Carry on")]
    )
