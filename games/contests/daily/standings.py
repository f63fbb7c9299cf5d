"""Which boards the calendar has, and what goes into each."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from django.db import transaction

from games.contests.daily import dates
from games.contests.ranking import add_up
from games.contests.services import rank
from games.models import Board, Day

Kind = Board.Kind
BEST_OF_WEEK = 5
TIMELESS = date.min
"""The date of the boards that have none."""


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """A transaction in which no other rebuild runs. Readers see the old boards until it ends."""
    lock = _board(Kind.ALL_TIME)
    with transaction.atomic():
        Board.objects.select_for_update().get(pk=lock.pk)
        yield


def rebuild(day: Day, *, is_closing: bool = False) -> None:
    board = rank(day, kind=Kind.DAY, date=day.date)
    _rebuild_week(dates.monday_of(day.date))
    closed = Day.objects.exclude(closed_at=None).values("date")
    day_boards = Board.objects.filter(kind=Kind.DAY)
    past, all_time = _board(Kind.CLOSED_DAYS), _board(Kind.ALL_TIME)
    if is_closing:
        # No board can be filled from itself, so the sum goes by way of one that is filled next.
        add_up(all_time, [past, board])
        add_up(past, [all_time])
    elif day.closed_at:
        add_up(past, day_boards.filter(date__in=closed))
    add_up(all_time, [past, *day_boards.exclude(date__in=closed)])


def _rebuild_week(monday: date) -> None:
    parts = Board.objects.filter(kind=Kind.DAY, date__range=(monday, dates.sunday_of(monday)))
    add_up(_board(Kind.WEEK, monday), parts, BEST_OF_WEEK)


def _board(kind: str, on: date = TIMELESS) -> Board:
    return Board.objects.get_or_create(kind=kind, date=on)[0]
