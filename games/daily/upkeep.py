"""Keeps scores, standings and closings up to date. Every step is safe to repeat."""

from datetime import date, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games import redis_link
from games.daily import clock, days, standings
from games.models import Attempt, Board, Day, Game, PendingRebuild, Player

# A rebuild waits this long, so that a burst of results makes one.
GATHERING = timedelta(seconds=3)
# When a rebuild is this overdue the workers must be down, and a page does it instead.
PATIENCE = timedelta(seconds=30)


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


def catch_up() -> None:
    """What a page must do before it shows standings, where no worker has done it."""
    close_due_days()
    patience = PATIENCE if settings.REDIS_URL else timedelta()
    if PendingRebuild.objects.filter(since__lte=timezone.now() - patience).exists():
        rebuild_pending()


def show_afresh(player: Player) -> None:
    """Drops the cached pages that name a player, who is leaving them or coming back."""
    Board.objects.filter(standings__player=player).update(changed_at=timezone.now())


def withdraw(player: Player) -> None:
    """Before an account is deleted. Closed days keep their ranks, with a gap."""
    show_afresh(player)
    for attempt in player.attempts.filter(ranked=True, day__closed_at=None):
        request_rebuild(attempt.day_id)
