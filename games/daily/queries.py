from datetime import date
from typing import NamedTuple

from django.core.paginator import Page
from django.db.models import QuerySet
from django.http import Http404

from games import redis_link
from games.daily import clock, days
from games.models import Attempt, Board, Day, Game, Player, Standing


class Row(NamedTuple):
    position: int
    rank: int
    player_id: int
    name: str
    """Empty for a player who stays off the public tables."""
    score: int
    permille: int
    days: int


def day_or_404(on: date) -> Day:
    """Any day since the site began, even one that it slept through. Never a future one."""
    if not days.first_date() <= on <= clock.today():
        raise Http404
    return days.ensure_day(on)


def attempt_on(player: Player | None, on: date) -> Attempt | None:
    return player.attempts.select_related("game").filter(day=on).first() if player else None


def latest_practice(player: Player | None, on: date) -> Game | None:
    """The last finished game on a day's cards that was not scored: practice, or finished late."""
    if player is None:
        return None
    games = player.games.filter(day=on, finished_at__isnull=False, attempt__score=None)
    return games.order_by("-finished_at").first()


def scored_attempts(player: Player) -> QuerySet[Attempt]:
    return player.attempts.exclude(score=None).order_by("day")


def streak(player: Player | None) -> int:
    """Days finished in a row. A day that can still be finished does not break it."""
    finished = set(scored_attempts(player).values_list("day", flat=True)) if player else set()
    on, length = clock.today(), 0
    while on in finished or clock.is_open(on):
        length += on in finished
        on -= clock.ONE_DAY
    return length


def find_board(kind: str, on: date) -> Board:
    """An empty, unsaved board where nobody has finished yet."""
    return Board.objects.filter(kind=kind, date=on).first() or Board(kind=kind, date=on)


def page_rows(board: Board, page: "Page[int]") -> list[Row]:
    if not board.size:
        return []
    standings = board.standings.filter(position__range=(page.start_index(), page.end_index()))
    key = f"board:{board.pk}:{board.changed_at.timestamp()}:{page.number}"
    return redis_link.cached(key, lambda: _rows(standings))


def own_row(board: Board, player: Player | None) -> Row | None:
    if player is None or not board.size:
        return None
    return next((_row(own, "") for own in board.standings.filter(player=player)), None)


def _rows(standings: QuerySet[Standing]) -> list[Row]:
    # Two queries: just after a rebuild, PostgreSQL plans a join as if the board were still small.
    page = list(standings.order_by("position"))
    listed = Player.objects.filter(pk__in=[standing.player_id for standing in page], listed=True)
    names = dict(listed.values_list("pk", "user__username"))
    return [_row(standing, names.get(standing.player_id) or "") for standing in page]


def _row(standing: Standing, name: str) -> Row:
    return Row(
        position=standing.position,
        rank=standing.rank,
        player_id=standing.player_id,
        name=name,
        score=standing.score,
        permille=standing.permille,
        days=standing.days,
    )
