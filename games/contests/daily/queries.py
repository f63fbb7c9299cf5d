"""Reads the days, and a player's attempts at them."""

from datetime import date, datetime

from django.db.models import Exists, F, Min, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce, Greatest
from django.http import Http404

from games.contests.daily import dates
from games.models import Attempt, Board, Day, Game, Player, Standing
from games.table.dealing import PRACTICE

TODAYS_DEAL = "daily"
HANDS = 5


def first_date() -> date:
    """The calendar starts when the site did."""
    first = Day.objects.order_by("date").values_list("date", flat=True).first()
    return min(first or dates.today(), dates.today())


def day_or_404(on: date) -> Day:
    """Never a future day. One that the site slept through is unsaved, and has no cards yet."""
    if not first_date() <= on <= dates.today():
        raise Http404
    return Day.objects.filter(date=on).first() or Day(date=on)


def attempt_on(player: Player | None, on: date) -> Attempt | None:
    if player is None:
        return None
    return player.attempts.select_related("game", "contest").filter(day__date=on).first()


def guest_games(player: Player | None, on: date) -> QuerySet[Game]:
    """Attempts begun as a guest, which gave way to the account's own."""
    return _games_on(player, on, TODAYS_DEAL).filter(attempt=None)


def latest_practice(player: Player | None, on: date) -> Game | None:
    finished = _games_on(player, on, PRACTICE).exclude(finished_at=None)
    return finished.order_by("finished_at").last()


def unfinished_practice(player: Player | None, on: date) -> Game | None:
    return _games_on(player, on, PRACTICE).filter(finished_at=None).last()


def scored_attempts(player: Player) -> QuerySet[Attempt]:
    return player.attempts.exclude(day=None).exclude(score=None).order_by("day")


def scores_against_par(player_id: int | None, before: date) -> list[int]:
    scored = Attempt.objects.filter(player=player_id or 0, score__isnull=False)
    days = scored.filter(day__date__lt=before).values_list("score", "day__par")
    return [(score or 0) - sum(par) for score, par in days if par]


def attempt_in_grace(player: Player | None) -> Attempt | None:
    """Yesterday's, while finishing it or signing in could still earn it a rank."""
    yesterday = dates.today() - dates.ONE_DAY
    attempt = attempt_on(player, yesterday) if dates.is_open(yesterday) else None
    return attempt if attempt and not (attempt.ranked or attempt.hidden) else None


def unplaced_attempts() -> QuerySet[Attempt]:
    """Those that are ranked, but not on their day's board until its next refresh."""
    placed = Standing.objects.filter(board__contest=OuterRef("contest"), player=OuterRef("player"))
    open_days = Day.objects.filter(closed_at=None).values("contest")
    return Attempt.objects.filter(~Exists(placed), contest__in=open_days, ranked=True, hidden=False)


def unplaced_since() -> datetime | None:
    """When the longest wait for a place began. A guest's begins after the game, at signing in."""
    finished = "game__finished_at"
    began = Greatest(finished, Coalesce("contest__board__checked_at", finished))
    since: datetime | None = unplaced_attempts().aggregate(since=Min(began))["since"]
    return since


def streak(player: Player | None, up_to: date | None = None) -> int:
    """Days finished in a row, up to today by default. One that can still be finished is no break.

    It counts games, so that a day finished as a guest is not lost by signing in.
    """
    if player is None:
        return 0
    games = player.games.filter(kind=TODAYS_DEAL)
    in_time = Q(attempt__score__isnull=False) | Q(finished_at__lt=F("secret_until"))
    days_played = list(games.annotate(in_time=in_time).values_list("day", "in_time"))
    finished = {on for on, is_in_time in days_played if is_in_time}
    playable = {dates.today(), *(on for on, _ in days_played)}
    on, length = up_to or dates.today(), 0
    while on in finished or (on in playable and dates.is_open(on)):
        length += on in finished
        on -= dates.ONE_DAY
    return length


def find_board(kind: str, on: date) -> Board:
    """An empty, unsaved board where nobody has finished yet."""
    return Board.objects.filter(kind=kind, date=on).first() or Board(kind=kind, date=on)


def _games_on(player: Player | None, on: date, kind: str) -> QuerySet[Game]:
    games = player.games.filter(day=on, kind=kind) if player else Game.objects.none()
    return games.order_by("played_at")
