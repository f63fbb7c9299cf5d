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


def has_begun(on: date, player: Player | None) -> bool:
    """Whether a date has begun for the reader, here or where they were when they started it."""
    return on <= dates.today() or _games_on(player, on, TODAYS_DEAL).exists()


def day_or_404(on: date, player: Player | None) -> Day:
    """Finds a day that has begun. One that the site slept through is unsaved, and has no cards."""
    if on < first_date() or not has_begun(on, player):
        raise Http404
    return Day.objects.filter(date=on).first() or undealt(on)


def undealt(on: date) -> Day:
    """Makes an unsaved day, with its hours and no cards."""
    return Day(date=on, opens_at=dates.opens_at(on), closes_at=dates.closes_at(on))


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


class DaysPlayed:
    """A player's dates. It reads games, so that one finished as a guest is kept on signing in."""

    def __init__(self, player: Player | None) -> None:
        games = player.games.filter(kind=TODAYS_DEAL) if player else Game.objects.none()
        in_time = Q(attempt__score__isnull=False) | Q(finished_at__lt=F("secret_until"))
        played = list(games.annotate(in_time=in_time).values_list("day", "in_time"))
        self.begun = {on for on, _ in played}
        self.finished = {on for on, is_in_time in played if is_in_time}

    def streak(self, up_to: date | None = None) -> int:
        """Dates in a row that were finished while open. The run waits for those still open."""
        on, first_open, length = up_to or dates.last_open(), dates.first_open(), 0
        while on >= first_open and on not in self.finished:
            on -= dates.ONE_DAY
        while on - length * dates.ONE_DAY in self.finished:
            length += 1
        return length

    def left_open(self) -> list[Day]:
        """The open days, other than today, that are half played or that a streak depends on."""
        today = dates.today()
        waiting = [
            on
            for on in set(dates.open_dates()) - self.finished - {today}
            if on in self.begun or (on < today and on - dates.ONE_DAY in self.finished)
        ]
        stored = Day.objects.in_bulk(waiting)
        days = (stored.get(on) or undealt(on) for on in sorted(waiting))
        return [day for day in days if day.is_open]


def find_board(kind: str, on: date) -> Board:
    """An empty, unsaved board where nobody has finished yet."""
    try:
        return Board.objects.get(kind=kind, date=on)
    except Board.DoesNotExist:
        return Board(kind=kind, date=on)


def _games_on(player: Player | None, on: date, kind: str) -> QuerySet[Game]:
    games = player.games.filter(day=on, kind=kind) if player else Game.objects.none()
    return games.order_by("played_at")
