"""One page of a leaderboard, with par's line and your own row."""

from django.core.paginator import Paginator

from games.daily import queries
from games.models import Board, Player

PAGE_SIZE = 25


def board_page(
    board: Board, par: int, number: str | None, player: Player | None
) -> dict[str, object]:
    page = Paginator(range(board.size), PAGE_SIZE).get_page(number)
    rows, own = queries.page_rows(board, page), queries.own_row(board, player)
    return {
        "board": board,
        "page": page,
        "par": par,
        # Par is drawn on every page, at the top or the bottom when it lies beyond it.
        "above_par": [row for row in rows if row.score > par],
        "below_par": [row for row in rows if row.score <= par],
        "own": own,
        "own_page": (own.position - 1) // PAGE_SIZE + 1 if own else None,
    }
