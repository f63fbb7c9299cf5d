"""Keeps scores, standings and closings up to date. Every step is safe to repeat."""

from datetime import date, timedelta
from functools import partial

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.contests import services as contests
from games.contests.daily import dates, days, queries, standings
from games.models import Attempt, Board, Contest, Day, PendingRebuild, Player
from games.support import redis_link

# A rebuild waits this long, so that a burst of results makes one.
GATHERING = timedelta(seconds=3)
# When a rebuild is this overdue the workers must be down, and a page does it instead.
PATIENCE = timedelta(seconds=30)
# With fewer players than this a rebuild is quick, so nobody waits for a worker to see their own.
SMALL_SITE = 2000


def record_scores(attempts: QuerySet[Attempt]) -> None:
    contests.record_scores(attempts, on_ranked=rank_soon)


def rank_soon(attempt: Attempt) -> None:
    """A day's field is large and feeds other boards, so its results are gathered up first."""
    if attempt.day_id:
        request_rebuild(attempt.day_id)
    else:
        contests.rank(attempt.contest)


def request_rebuild(on: date) -> None:
    is_first = not PendingRebuild.objects.filter(day__date=on).exists()
    PendingRebuild.objects.create(day_id=on)
    if is_first:
        transaction.on_commit(enqueue_rebuild)


def enqueue_rebuild() -> None:
    redis_link.enqueue("rebuild_standings", countdown=GATHERING.total_seconds())


def rebuild_pending() -> None:
    for day in Day.objects.filter(pk__in=PendingRebuild.objects.values("day")).order_by("date"):
        contests.settle_par(day)
        with standings.one_at_a_time():
            # Cleared before the attempts are read: a result that arrives later leaves a new row.
            if PendingRebuild.objects.filter(day=day).delete()[0]:
                day.refresh_from_db()
                standings.rebuild(day)


def close_due_days() -> None:
    contests.close_due(Day.objects.filter(date__lt=dates.today()), freeze=_freeze)


def _freeze(day: Day) -> None:
    with standings.one_at_a_time():
        PendingRebuild.objects.filter(day=day).delete()
        standings.rebuild(day, is_closing=True)


def sweep() -> None:
    """Finishes whatever a crash or a lost task left undone."""
    record_scores(Attempt.objects.all())
    close_due_days()
    rebuild_pending()


def catch_up(player: Player | None = None) -> None:
    """What a page must do before it shows standings, where no worker has done it."""
    close_due_days()
    patience = PATIENCE if settings.REDIS_URL else timedelta()
    is_overdue = PendingRebuild.objects.filter(since__lte=timezone.now() - patience).exists()
    if is_overdue or (settings.REDIS_URL and player and _is_quick_to_place(player)):
        rebuild_pending()


def _is_quick_to_place(player: Player) -> bool:
    large = Board.objects.filter(kind=Board.Kind.ALL_TIME, size__gte=SMALL_SITE)
    return queries.unplaced_attempts(player).exists() and not large.exists()


def prepare_results(player: Player | None, day: Day) -> None:
    """Before a day's page: the player's score, the par to set it against, and the standings."""
    if player:
        record_scores(player.attempts.filter(day=day))
        if day.par is None and player.games.filter(day=day.date).exclude(finished_at=None).exists():
            contests.settle_par(day)
    catch_up(player)


def prepare_statistics(player: Player) -> None:
    """The same for all of a player's days. One who has played none costs a single query."""
    if played := list(Day.objects.filter(attempts__player=player)):
        record_scores(player.attempts.all())
        for day in played:
            contests.settle_par(day)
        catch_up(player)


def withdraw(player: Player) -> None:
    """Before an account is deleted. Closed days and past weeks keep their ranks, with a gap."""
    ranked = player.attempts.filter(ranked=True)
    if ranked.exists():
        # Today's rebuild takes in this week and all time, even if they did not play today.
        today = days.ensure_day(dates.today()).date
        for on in {today, *queries.ranked_days(ranked.filter(contest__closed_at=None))}:
            request_rebuild(on)


def rank_again(attempts: QuerySet[Attempt]) -> None:
    """For attempts that staff are hiding, putting back or deleting, even after the close."""
    for on in queries.ranked_days(attempts):
        request_rebuild(on)
    for contest in Contest.objects.filter(attempts__in=attempts.filter(ranked=True, day=None)):
        transaction.on_commit(partial(contests.rank, contest))
