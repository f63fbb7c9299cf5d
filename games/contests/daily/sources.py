"""Which boards the calendar has, and what each is ranked from."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.contests.boards import BoardSource, TotalSource
from games.contests.daily import dates
from games.contests.queries import field_of
from games.contests.ranking import add_up
from games.models import Board, BoardKind, Day

BEST_OF_WEEK = 5
TIMELESS = date.min
"""The date of the boards that have none."""


def open_days() -> QuerySet[Day]:
    """The days whose boards can still change."""
    not_final = Q(closed_at=None) | Q(board__is_final=False)
    return Day.objects.filter(not_final, opens_at__lte=timezone.now()).order_by("date")


def open_totals() -> Iterator[TotalSource]:
    """The weeks that can still change, and all time."""
    final = Board.objects.filter(kind=BoardKind.WEEK, is_final=True).values_list("date", flat=True)
    yield from map(week, sorted(set(_day_boards().dates("date", "week")) - set(final)))
    yield all_time()


def open_sources() -> list[BoardSource]:
    return [*map(field_of, open_days()), *open_totals()]


def week(monday: date) -> TotalSource:
    span = (monday, dates.sunday_of(monday))
    is_over = span[1] < dates.first_open() and not open_days().filter(date__range=span).exists()
    return TotalSource(
        key={"kind": BoardKind.WEEK, "date": monday},
        rows=_day_boards().filter(date__range=span),
        best=BEST_OF_WEEK,
        is_final=is_over,
    )


def all_time() -> TotalSource:
    return AllTimeSource(key={"kind": BoardKind.ALL_TIME, "date": TIMELESS}, rows=_day_boards())


class AllTimeSource(TotalSource):
    """Every day. The final ones are kept added up, so that the cost does not grow with age."""

    def fill(self, board: Board) -> None:
        still_open = list(self.rows.filter(is_final=False).values_list("pk", flat=True))
        closed = _sum_of_final(self.rows.exclude(pk__in=still_open), by_way_of=board)
        add_up(board, _boards(closed.pk, *still_open))


def _sum_of_final(days: QuerySet[Board], by_way_of: Board) -> Board:
    """Brings the sum of the final days up to date. When one day has closed, it adds only that."""
    key: dict[str, Any] = {"kind": BoardKind.CLOSED_DAYS, "date": TIMELESS}
    total, _ = Board.objects.get_or_create(**key)
    stamp = TotalSource(key=key, rows=days).stamp()
    if total.stamp == stamp:
        return total
    last = days.order_by("date").last()
    if last and total.stamp == TotalSource(key=key, rows=days.exclude(pk=last.pk)).stamp():
        # No board can be filled from itself, so the sum goes by way of one that is filled next.
        add_up(by_way_of, _boards(total.pk, last.pk))
        by_way_of.save(update_fields=["par_credit"])
        days = _boards(by_way_of.pk)
    add_up(total, days)
    total.stamp = stamp
    total.save()
    return total


def _day_boards() -> QuerySet[Board]:
    return Board.objects.filter(kind=BoardKind.DAY)


def _boards(*ids: int) -> QuerySet[Board]:
    return Board.objects.filter(pk__in=ids)
