"""Keeps the days' scores, boards and closings up to date. Every step is safe to repeat."""

from django.db.models import QuerySet

from games.contests import services as contests
from games.contests.boards import refresh
from games.contests.daily import dates, sources
from games.models import Attempt, Board, BoardKind, Day, Player


def sweep() -> None:
    """Scores, closes and ranks whatever a crash left undone."""
    contests.record_scores(Attempt.objects.all())
    close_due_days()
    refresh_boards()


def close_due_days() -> None:
    """Closes them in turn, so that all time has only one day to add each time."""
    for day in contests.due(Day.objects.all()):
        contests.close(day)
        refresh(sources.all_time(), for_page=True)


def refresh_boards(*, for_page: bool = False) -> None:
    """Refreshes the open days' boards, and then those that add them up."""
    for day in sources.open_days():
        contests.refresh_field(day, for_page=for_page)
    for total in sources.open_totals():
        refresh(total, for_page=for_page)


def prepare_board(kind: str, day: Day) -> None:
    """Sees to what no job has done, before a page shows a day's board or a total."""
    close_due_days()
    if kind == BoardKind.DAY:
        contests.refresh_field(day, for_page=True)
    else:
        refresh_boards(for_page=True)


def prepare_results(player: Player | None, day: Day) -> None:
    """Sees to the player's score, par and the board, before a day's page shows them."""
    if player:
        contests.record_scores(player.attempts.filter(day=day))
        if day.par is None and player.games.filter(day=day.date).exclude(finished_at=None).exists():
            contests.settle_par(day)
    if day.decks:
        prepare_board(BoardKind.DAY, day)


def prepare_statistics(player: Player) -> None:
    """Does the same for all of a player's days. One who has played none costs a single query."""
    if played := list(Day.objects.filter(attempts__player=player)):
        contests.record_scores(player.attempts.all())
        for day in played:
            contests.settle_par(day)
            if day.closed_at is None:
                prepare_board(BoardKind.DAY, day)


def withdraw(player: Player) -> None:
    """Has the open totals close the gap that an account is about to leave. Final ones keep it."""
    if player.attempts.filter(ranked=True).exclude(day=None).exists():
        totals = Board.objects.filter(kind__in=[BoardKind.WEEK, BoardKind.ALL_TIME])
        totals.filter(is_final=False).update(stamp="")


def reopen_weeks(attempts: QuerySet[Attempt]) -> None:
    """Lets final weeks be ranked again, once staff have hidden attempts or put them back."""
    played = attempts.exclude(day=None).values_list("day__date", flat=True)
    mondays = set(map(dates.monday_of, played))
    Board.objects.filter(kind=BoardKind.WEEK, date__in=mondays).update(is_final=False)
