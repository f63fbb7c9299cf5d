"""Ranks a field of attempts, and adds fields up. It knows nothing of the calendar.

The ranking is done in SQL, so no row passes through Python.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import Avg, Count, IntegerField, QuerySet
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

from games.models import Attempt, Board

WHOLE = 10**14
"""The credit for a first place. Whole numbers add up alike in any order, on any database, and
64 bits hold 90,000 of these."""
TENTH = WHOLE // 1000
"""The credit for a tenth of a percentile."""

_INSERT = """
    INSERT INTO games_standing (board_id, position, rank, player_id, score, permille, credit, days)
"""
# The credit is WHOLE * level / size, rounded up, in two parts so that no product overflows.
_RANK_SCORES = f"""
    {_INSERT}
    SELECT %s, position, rank, player_id, score, 1000 * (size - rank + 1) / size,
           {WHOLE} / size * (size - rank + 1)
               + ({WHOLE} %% size * (size - rank + 1) + size - 1) / size,
           1
    FROM (
        SELECT player_id, score, COUNT(*) OVER () AS size,
               ROW_NUMBER() OVER (ORDER BY score DESC, player_id) AS position,
               RANK() OVER (ORDER BY score DESC) AS rank
        FROM ({{entries}}) AS entries
    ) AS ranked
"""
# Rounding adds less than 1 to each credit. So totals that are equal as fractions, such as
# 1/3 + 1/6 and 1/4 + 1/4, differ by less than the number of credits in them: that is a tie.
_RANK_TOTALS = f"""
    {_INSERT}
    SELECT %s, position, rank, player_id, total / {TENTH}, 1000 * (size - rank + 1) / size,
           total, days
    FROM (
        SELECT *, MAX(CASE WHEN gap < most_days THEN 0 ELSE position END)
                      OVER (ORDER BY total DESC, player_id ROWS UNBOUNDED PRECEDING) AS rank
        FROM (
            SELECT *, COUNT(*) OVER () AS size, MAX(days) OVER () AS most_days,
                   ROW_NUMBER() OVER downwards AS position,
                   LAG(total) OVER downwards - total AS gap
            FROM (
                SELECT player_id, CAST(SUM(credit) AS BIGINT) AS total, SUM(days) AS days
                FROM ({{credits}}) AS credits GROUP BY player_id
            ) AS totals
            WINDOW downwards AS (ORDER BY total DESC, player_id)
        ) AS ordered
    ) AS ranked
"""
_EVERY_CREDIT = "SELECT player_id, credit, days FROM games_standing WHERE {rows}"
_BEST_CREDITS = """
    SELECT player_id, days,
           CASE WHEN ROW_NUMBER() OVER (PARTITION BY player_id ORDER BY credit DESC) <= {best}
                THEN credit ELSE 0 END AS credit
    FROM games_standing WHERE {rows}
"""


class Placing(NamedTuple):
    """A rank, in a field of some size."""

    rank: int
    size: int

    @property
    def credit(self) -> int:
        """How much of the field this is level with or ahead of, out of WHOLE, rounded up."""
        return -(-WHOLE * (self.size - self.rank + 1) // self.size)

    @property
    def permille(self) -> int:
        """The same in tenths of a percent, rounded down so that only first place shows 100."""
        return self.credit // TENTH


def placing(board: Board, score: int, *, is_on_it: bool = False) -> Placing:
    """Where a score stands in a field, or would stand if it joined."""
    ahead = sum(players for theirs, players in board.scores if theirs > score)
    return Placing(ahead + 1, board.size + (not is_on_it))


def rank_field(board: Board, attempts: QuerySet[Attempt], par: Sequence[int]) -> None:
    """Fills the board with attempts at the same hands. `par` has a figure for each hand."""
    entries, parameters = attempts.values("player_id", "score").query.sql_with_params()
    _fill(board, _RANK_SCORES.format(entries=entries), parameters)
    tally = board.standings.values_list("score").annotate(Count("position")).order_by("score")
    board.scores = [list(pair) for pair in tally]
    board.hand_means = _hand_means(attempts, len(par))
    board.par = sum(par)
    board.par_credit = placing(board, board.par).credit if board.size else 0


def add_up(
    board: Board,
    parts: QuerySet[Any],
    best: int | None = None,
    among: QuerySet[Any, Any] | None = None,
) -> None:
    """Fills the board with each player's credits from other boards: all, or the `best` few.

    `among` selects the ids of the only players who count.
    """
    par_credits = dict(parts.values_list("pk", "par_credit"))
    # 0 is no board's id, and keeps the list valid SQL when there are no others.
    rows = "board_id IN ({})".format(", ".join(map(str, [0, *par_credits])))
    parameters: Sequence[Any] = ()
    if among is not None:
        players, parameters = among.query.sql_with_params()
        rows += f" AND player_id IN ({players})"
    counted = (_BEST_CREDITS if best else _EVERY_CREDIT).format(rows=rows, best=best)
    _fill(board, _RANK_TOTALS.format(credits=counted), parameters)
    board.par_credit = sum(sorted(par_credits.values(), reverse=True)[:best])
    board.par = board.par_credit // TENTH


def joined(board: Board, margins: Sequence[int]) -> Board:
    """An unsaved copy of a field, with one more attempt in it."""
    size, means = board.size + 1, board.hand_means or [0] * len(margins)
    return Board(
        size=size,
        scores=[*board.scores, [sum(margins), 1]],
        hand_means=[mean + (new - mean) / size for mean, new in zip(means, margins, strict=True)],
    )


def _fill(board: Board, statement: str, parameters: Sequence[Any] = ()) -> None:
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM games_standing WHERE board_id = %s", [board.pk])
        cursor.execute(statement, [board.pk, *parameters])
        board.size = cursor.rowcount


def _hand_means(attempts: QuerySet[Attempt], hands: int) -> list[float]:
    means = {
        f"hand_{index}": Avg(Cast(KT(f"margins__{index}"), IntegerField()))
        for index in range(hands)
    }
    return [float(mean or 0) for mean in attempts.aggregate(**means).values()]
