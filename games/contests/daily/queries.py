from datetime import date
from typing import NamedTuple

from django.core.paginator import Page
from django.db.models import F, Q, QuerySet
from django.http import Http404

from games.contests.daily import dates
from games.models import Attempt, Board, Day, Game, PendingRebuild, Player, Standing
from games.models.players import PUBLIC
from games.table.dealing import PRACTICE

TODAYS_DEAL = "daily"
HANDS = 5


class Row(NamedTuple):
    position: int
    rank: int
    player_id: int
    name: str
    """Empty for a player who stays off the public tables, or whose account is closed."""
    score: int
    permille: int
    days: int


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


def ranked_days(attempts: QuerySet[Attempt]) -> set[date]:
    dated = attempts.filter(ranked=True).exclude(day=None)
    return set(dated.values_list("day__date", flat=True).distinct())


def unplaced_attempts(player: Player) -> QuerySet[Attempt]:
    """Ranked, but on no board until the next rebuild."""
    placed = Standing.objects.filter(player=player, board__kind=Board.Kind.DAY)
    waiting = player.attempts.filter(
        ranked=True, hidden=False, day__in=PendingRebuild.objects.values("day")
    )
    return waiting.exclude(day__in=placed.values("board__date"))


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


def page_rows(board: Board, page: "Page[int]") -> list[Row]:
    if not board.size:
        return []
    standings = board.standings.filter(position__range=(page.start_index(), page.end_index()))
    return _rows(standings)


def every_row(board: Board) -> list[Row]:
    return _rows(board.standings.all()) if board.size else []


def own_row(board: Board, player: Player | None) -> Row | None:
    if player is None or not board.size:
        return None
    return next((_row(own, "") for own in board.standings.filter(player=player)), None)


def _games_on(player: Player | None, on: date, kind: str) -> QuerySet[Game]:
    games = player.games.filter(day=on, kind=kind) if player else Game.objects.none()
    return games.order_by("played_at")


def _rows(standings: QuerySet[Standing]) -> list[Row]:
    # Two queries: just after a rebuild, PostgreSQL plans a join as if the board were still small.
    page = list(standings.order_by("position"))
    public = Player.objects.filter(PUBLIC, pk__in=[standing.player_id for standing in page])
    names = dict(public.values_list("pk", "user__username"))
    return [_row(standing, names.get(standing.player_id) or "") for standing in page]


def _row(standing: Standing, name: str) -> Row:
    return Row(
        position=standing.position,
        rank=standing.rank,
        player_id=standing.player_id,
        name=name,
        score=standing.score,
        permille=standing.permille,
        days=standing.days,
    )
