"""Rebuilds the leaderboards. The ranking is done in SQL, so no row passes through Python."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.db.models import Avg, Count, IntegerField, QuerySet
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.utils import timezone

from games.daily import clock, days
from games.models import Attempt, Board, Day

Kind = Board.Kind
BEST_OF_WEEK = 5
TIMELESS = date.min
"""The date of the boards that have none."""

_RANK = """
    INSERT INTO games_standing (board_id, position, rank, player_id, score, permille, days)
    SELECT %s,
           ROW_NUMBER() OVER (ORDER BY score DESC, player_id),
           RANK() OVER (ORDER BY score DESC),
           player_id,
           score,
           1000 * (COUNT(*) OVER () - RANK() OVER (ORDER BY score DESC) + 1) / COUNT(*) OVER (),
           days
    FROM ({entries}) AS entries
"""
_DAY = """
    SELECT player_id, score, 1 AS days FROM games_attempt
    WHERE day_id = %s AND ranked AND NOT hidden
"""
_WEEK = f"""
    SELECT player_id, SUM(permille) AS score, COUNT(*) AS days
    FROM (
        SELECT player_id, permille,
               ROW_NUMBER() OVER (PARTITION BY player_id ORDER BY permille DESC) AS nth
        FROM games_standing WHERE board_id IN ({{boards}})
    ) AS results
    WHERE nth <= {BEST_OF_WEEK} GROUP BY player_id
"""
# The first parameter names a board of sums to carry forward; the rest are days' boards.
_TOTAL = """
    SELECT player_id, SUM(CASE WHEN board_id = %s THEN score ELSE permille END) AS score,
           SUM(days) AS days
    FROM games_standing WHERE board_id IN ({boards}) GROUP BY player_id
"""


class Placing(NamedTuple):
    rank: int
    size: int

    @property
    def permille(self) -> int:
        """How much of the field this is level with or ahead of, in tenths of a percent."""
        return 1000 * (self.size - self.rank + 1) // self.size


def placing(board: Board, score: int, *, is_on_it: bool = False) -> Placing:
    """Where a score stands on a day's board, or would stand if it joined."""
    ahead = sum(players for theirs, players in board.scores if theirs > score)
    return Placing(ahead + 1, board.size + (not is_on_it))


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """A transaction in which no other rebuild runs. Readers see the old boards until it ends."""
    lock = _board(Kind.ALL_TIME)
    with transaction.atomic():
        Board.objects.select_for_update().get(pk=lock.pk)
        yield


def rebuild(day: Day) -> None:
    _rebuild_day(day)
    _rebuild_week(clock.monday_of(day.date))
    closed = Day.objects.exclude(closed_at=None).values("date")
    if day.closed_at:
        _rebuild_total(_board(Kind.CLOSED_DAYS), _day_boards().filter(date__in=closed))
    open_boards = _day_boards().exclude(date__in=closed)
    _rebuild_total(_board(Kind.ALL_TIME), open_boards, carried=_board(Kind.CLOSED_DAYS))


def _rebuild_day(day: Day) -> None:
    board = _board(Kind.DAY, day.date)
    _rank(board, _DAY, [day.date])
    tally = board.standings.values_list("score").annotate(Count("position")).order_by("score")
    board.scores = [list(pair) for pair in tally]
    board.hand_means = _hand_means(day.attempts.filter(ranked=True, hidden=False))
    board.par = sum(days.par_of(day))
    board.save()


def _rebuild_week(monday: date) -> None:
    board = _board(Kind.WEEK, monday)
    parts = list(_day_boards().filter(date__range=(monday, monday + 6 * clock.ONE_DAY)))
    _rank(board, _WEEK.format(boards=_ids(parts)), [])
    board.par = sum(sorted(map(_par_permille, parts), reverse=True)[:BEST_OF_WEEK])
    board.save()


def _rebuild_total(board: Board, parts: Iterable[Board], carried: Board | None = None) -> None:
    sources = [*parts, carried] if carried else list(parts)
    _rank(board, _TOTAL.format(boards=_ids(sources)), [carried.pk if carried else 0])
    board.par = sum(part.par if part is carried else _par_permille(part) for part in sources)
    board.save()


def _rank(board: Board, entries: str, parameters: Sequence[Any]) -> None:
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM games_standing WHERE board_id = %s", [board.pk])
        cursor.execute(_RANK.format(entries=entries), [board.pk, *parameters])
        board.size, board.changed_at = cursor.rowcount, timezone.now()


def _hand_means(attempts: QuerySet[Attempt]) -> list[float]:
    means = {
        f"hand_{index}": Avg(Cast(KT(f"margins__{index}"), IntegerField()))
        for index in range(len(days.DEALERS))
    }
    return [float(mean or 0) for mean in attempts.aggregate(**means).values()]


def _par_permille(board: Board) -> int:
    return placing(board, board.par).permille if board.size else 0


def _board(kind: str, on: date = TIMELESS) -> Board:
    return Board.objects.get_or_create(kind=kind, date=on)[0]


def _day_boards() -> QuerySet[Board]:
    return Board.objects.filter(kind=Kind.DAY)


def _ids(boards: Iterable[Board]) -> str:
    # 0 is no board's id, and keeps the list valid SQL when there are no others.
    return ", ".join(["0", *(str(board.pk) for board in boards)])
