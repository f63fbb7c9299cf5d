"""One page of a leaderboard, with par's line and your own row."""

from datetime import date

from django.core.paginator import Paginator

from games.contests.daily import dates, queries
from games.contests.daily.standings import TIMELESS, Kind
from games.contests.ranking import placing
from games.models import Board, Day, Player

PAGE_SIZE = 25
SHOWN = (Kind.DAY, Kind.WEEK, Kind.ALL_TIME)


def leaderboard_context(
    kind: str, day: Day, number: str | None, player: Player | None
) -> dict[str, object]:
    first, today = queries.first_date(), dates.today()
    start, end = _period(kind, day.date)
    board = queries.find_board(kind, start)
    page = board_page(board, sum(day.par) if kind == Kind.DAY else board.par, number, player)
    is_missing = kind == Kind.DAY and not page["own"]
    return {
        **page,
        "day": day,
        "today": today,
        "first": first,
        "end": end,
        "is_current": end >= today,
        "is_open": dates.is_open(end),
        "closes_at": dates.closes_at(end),
        "earlier": start - dates.ONE_DAY if start > first else None,
        "later": end + dates.ONE_DAY if end < today else None,
        "attempt": queries.attempt_on(player, day.date) if is_missing else None,
        "unplaced": player
        and queries.unplaced_attempts(player).filter(day__date__range=(start, end)),
    }


def _period(kind: str, on: date) -> tuple[date, date]:
    """The first and last day that a board takes in."""
    if kind == Kind.WEEK:
        return dates.monday_of(on), dates.sunday_of(on)
    return (on, on) if kind == Kind.DAY else (TIMELESS, dates.today())


def board_page(
    board: Board, par: int, number: str | None, player: Player | None
) -> dict[str, object]:
    page = Paginator(range(board.size), PAGE_SIZE).get_page(number)
    rows = {row.position: row for row in queries.page_rows(board, page)}
    own, positions = queries.own_row(board, player), [index + 1 for index in page]
    # A day's board knows how many beat par, deleted accounts among them.
    ahead = max([placing(board, par).rank - 1, *(at for at in rows if rows[at].score > par)])
    return {
        "board": board,
        "page": page,
        "par": par,
        # Par is drawn on every page, at the top or the bottom when it lies beyond it.
        # None stands for an account that has been deleted since the close.
        "above_par": [rows.get(position) for position in positions if position <= ahead],
        "below_par": [rows.get(position) for position in positions if position > ahead],
        "own": own,
        "own_page": (own.position - 1) // PAGE_SIZE + 1 if own else None,
    }
