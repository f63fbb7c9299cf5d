"""One page of a leaderboard, with par's line and your own row."""

from datetime import date

from django.core.paginator import Paginator
from django.urls import reverse

from games.contests.daily import dates, queries
from games.contests.daily.sources import TIMELESS
from games.contests.queries import (
    FIELD_COLUMNS,
    TOTAL_COLUMNS,
    figures_of,
    standing_of,
    standings_at,
)
from games.contests.ranking import placing
from games.models import Board, BoardKind, Day, Player, Standing
from games.support.standings import DELETED, StandingsRow, StandingsTable, cells, public_row
from games.support.tiles import signed, tenths

PAGE_SIZE = 25
MAX_WITHOUT_PIN = 10
"""On a longer board, your own row is also pinned below the page."""
SHOWN = (BoardKind.DAY, BoardKind.WEEK, BoardKind.ALL_TIME)


def leaderboard_context(
    kind: str, day: Day, number: str | None, player: Player | None
) -> dict[str, object]:
    first, today = queries.first_date(), dates.today()
    start, end = _period(kind, day.date)
    page = _page_of(queries.find_board(kind, start), day, number, player)
    is_missing = kind == BoardKind.DAY and not page["own"]
    return {
        **page,
        "day": day,
        "today": today,
        "first": first,
        "end": end,
        "is_current": start <= today <= end,
        "is_open": not (day.is_over if kind == BoardKind.DAY else end < dates.first_open()),
        "closes_at": dates.closes_at(end),
        "earlier": start - dates.ONE_DAY if start > first else None,
        "later": end + dates.ONE_DAY if end < today else None,
        "attempt": queries.attempt_on(player, day.date) if is_missing else None,
        "unplaced": player
        and queries.unplaced_attempts().filter(player=player, day__date__range=(start, end)),
    }


def _period(kind: str, on: date) -> tuple[date, date]:
    """The first and last day that a board takes in."""
    if kind == BoardKind.WEEK:
        return dates.monday_of(on), dates.sunday_of(on)
    return (on, on) if kind == BoardKind.DAY else (TIMELESS, dates.today())


def _page_of(
    board: Board, day: Day, number: str | None, player: Player | None
) -> dict[str, object]:
    page = Paginator(range(board.size), PAGE_SIZE).get_page(number)
    own_id = player.pk if player else None
    standings = standings_at(board, page.start_index(), page.end_index())
    own, is_total = standing_of(board, own_id), board.kind != BoardKind.DAY
    rows = [_row(one, day, own_id, is_total=is_total) if one else DELETED for one in standings]
    par = board.par if is_total else sum(day.par)
    # A day's board knows how many beat par, deleted accounts among them.
    above = (one.position for one in standings if one and one.score > par)
    ahead = max([placing(board, par).rank - 1, *above])
    # Par is on every page, at the top or the bottom when it lies beyond it.
    par_row = _par_row(par, day, is_total=is_total, has_played=own is not None)
    rows.insert(max(ahead - (page.number - 1) * PAGE_SIZE, 0), par_row)
    columns = ("Player", *(TOTAL_COLUMNS if is_total else FIELD_COLUMNS))
    pinned = _pinned(own, board, day) if own and board.size > MAX_WITHOUT_PIN else None
    table = StandingsTable(columns, rows, own_id, pinned)
    return {"board": board, "page": page, "table": table, "own": own}


def _row(standing: Standing, day: Day, own_id: int | None, *, is_total: bool) -> StandingsRow:
    row = public_row(standing.player, standing.rank, figures_of(standing, is_total=is_total))
    if row.link and day.is_over and not is_total:
        row = row._replace(link=reverse("ranked-hand", args=[day.date, row.player_id, 1]))
    return row._replace(note="you" * (row.player_id == own_id))


def _par_row(par: int, day: Day, *, is_total: bool, has_played: bool) -> StandingsRow:
    can_watch = not is_total and (has_played or day.is_over)
    link = reverse("day-par", args=[day.date, 1]) if can_watch else ""
    figures = cells(tenths(par) if is_total else signed(par), "")
    return StandingsRow("Par", figures, link=link, note="Master", style="par")


def _pinned(own: Standing, board: Board, day: Day) -> StandingsRow:
    link = f"?board={board.kind}&day={day.date}&page={(own.position - 1) // PAGE_SIZE + 1}"
    figures = figures_of(own, is_total=board.kind != BoardKind.DAY)
    return StandingsRow("You", figures, own.rank, link=link)
