"""Keeps scores, standings and closings up to date. Every step is safe to repeat."""

from datetime import date, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games import redis_link
from games.daily import clock, days, queries, standings
from games.models import Attempt, Board, Day, Game, PendingRebuild, Player

# A rebuild waits this long, so that a burst of results makes one.
GATHERING = timedelta(seconds=3)
# When a rebuild is this overdue the workers must be down, and a page does it instead.
PATIENCE = timedelta(seconds=30)
# With fewer players than this a rebuild is quick, so nobody waits for a worker to see their own.
SMALL_SITE = 2000


def game_finished(game: Game) -> None:
    if game.kind == Game.Kind.DAILY:
        record_scores(Attempt.objects.filter(game=game))


def record_scores(attempts: QuerySet[Attempt]) -> None:
    """Scores those of the attempts whose fifth hand was finished in time."""
    waiting = attempts.filter(score=None, day__closed_at=None, game__finished_at__isnull=False)
    for attempt in waiting.select_related("game", "player"):
        game = attempt.game
        if game.finished_at and game.finished_at < clock.closes_at(attempt.day_id):
            _record(attempt)


@transaction.atomic
def _record(attempt: Attempt) -> None:
    margins = [hand.margin for hand in attempt.game.hands.order_by("number")]
    ranked = attempt.player.user_id is not None
    unscored = Attempt.objects.filter(pk=attempt.pk, player=attempt.player, score=None)
    if unscored.update(score=sum(margins), margins=margins, ranked=ranked) and ranked:
        request_rebuild(attempt.day_id)


def request_rebuild(on: date) -> None:
    is_first = not PendingRebuild.objects.filter(day=on).exists()
    PendingRebuild.objects.create(day_id=on)
    if is_first:
        transaction.on_commit(enqueue_rebuild)


def enqueue_rebuild() -> None:
    redis_link.enqueue("rebuild_standings", countdown=GATHERING.total_seconds())


def rebuild_pending() -> None:
    for day in Day.objects.filter(pk__in=PendingRebuild.objects.values("day")).order_by("date"):
        days.par_of(day)
        with standings.one_at_a_time():
            # Cleared before the attempts are read: a result that arrives later leaves a new row.
            if PendingRebuild.objects.filter(day=day).delete()[0]:
                day.refresh_from_db()
                standings.rebuild(day)


def close_due_days() -> None:
    for day in Day.objects.filter(closed_at=None, date__lt=clock.today()).order_by("date"):
        if not clock.is_open(day.date):
            _close(day)


def _close(day: Day) -> None:
    record_scores(day.attempts.all())
    has_field = day.attempts.filter(ranked=True).exists()
    if has_field:
        days.par_of(day)
    with standings.one_at_a_time():
        day.closed_at = timezone.now()
        if (
            Day.objects.filter(pk=day.pk, closed_at=None).update(closed_at=day.closed_at)
            and has_field
        ):
            PendingRebuild.objects.filter(day=day).delete()
            standings.rebuild(day)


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
        record_scores(player.attempts.filter(day=day.date))
        if day.par is None and player.games.filter(day=day.date).exclude(finished_at=None).exists():
            days.par_of(day)
    catch_up(player)


def prepare_statistics(player: Player) -> None:
    """The same for all of a player's days. One who has played none costs a single query."""
    if played := list(Day.objects.filter(attempts__player=player)):
        record_scores(player.attempts.all())
        for day in played:
            days.par_of(day)
        catch_up(player)


def show_afresh(player: Player) -> None:
    """Drops the cached pages that name a player, who is renamed, leaving them or coming back."""
    with standings.one_at_a_time():
        Board.objects.filter(standings__player=player).update(changed_at=timezone.now())


def withdraw(player: Player) -> None:
    """Before an account is deleted. Closed days and past weeks keep their ranks, with a gap."""
    ranked = player.attempts.filter(ranked=True)
    if ranked.exists():
        show_afresh(player)
        # Today's rebuild takes in this week and all time, even if they did not play today.
        today = days.ensure_day(clock.today()).date
        for on in {today, *ranked.filter(day__closed_at=None).values_list("day", flat=True)}:
            request_rebuild(on)


def rank_again(attempts: QuerySet[Attempt]) -> None:
    """For attempts that staff are hiding, putting back or deleting, even on a closed day."""
    for on in set(attempts.filter(ranked=True).values_list("day", flat=True)):
        request_rebuild(on)
