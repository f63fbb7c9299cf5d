"""Reads a contest's field, its hands and its standings."""

from django.db.models import Exists, OuterRef, QuerySet

from engine.errors import IllegalError
from games.contests.boards import FieldSource
from games.contests.ranking import joined
from games.models import Attempt, Board, BoardKind, Contest, Day, Game, Hand, Standing
from games.support.standings import StandingsCell, cells, players_by_id
from games.support.tiles import signed, tenths

FIELD_COLUMNS, TOTAL_COLUMNS = ("Score", "Percentile"), ("Total", "Days")


def contest_of(game: Game) -> Contest | None:
    """Finds whose hands a game is played on, as an attempt or as practice on a past day."""
    which = {"day__date": game.day} if game.day else {"attempts__game": game}
    return Contest.objects.filter(**which).first()


def entrants(contest: Contest) -> QuerySet[Attempt]:
    """The attempts that have a rank, or will if they are finished in time."""
    return Attempt.objects.filter(contest=contest.id, hidden=False, withdrawn_at=None)


def field_of(contest: Contest) -> FieldSource:
    """What a contest's own board is ranked from."""
    dated = {"kind": BoardKind.DAY, "date": contest.date} if isinstance(contest, Day) else {}
    return FieldSource(
        key={"contest_id": contest.id, **dated},
        rows=entrants(contest).filter(ranked=True),
        par=contest.par or [0] * contest.length,
        is_final=contest.closed_at is not None,
    )


def ranked_margins(contest: Contest) -> dict[int, list[int]]:
    """Each ranked player's margins, hand by hand. A deleted account's went with it."""
    return dict(field_of(contest).rows.values_list("player", "margins"))


def field_with(attempt: Attempt) -> Board:
    """The contest's board with a ranked attempt in it, whether or not it has been ranked since."""
    # One statement, so that a refresh cannot come between the board and the player's row.
    own = Standing.objects.filter(board=OuterRef("pk"), player=attempt.player_id)
    board = Board.objects.filter(contest=attempt.contest_id).annotate(has_it=Exists(own)).first()
    return board if board and board.has_it else joined(board or Board(), attempt.margins)


def standings_at(board: Board, first: int, last: int) -> list[Standing | None]:
    """The standings at these positions, with their players. None is a deleted account's."""
    positions = range(max(first, 1), min(last, board.size) + 1)
    if not positions:
        return []
    stored = list(board.standings.filter(position__range=(first, last)))
    players, found = players_by_id([standing.player_id for standing in stored]), {}
    for standing in stored:
        if standing.player_id in players:
            standing.player = players[standing.player_id]
            found[standing.position] = standing
    return [found.get(position) for position in positions]


def standing_of(board: Board, player_id: int | None) -> Standing | None:
    # Unordered, or the database walks the whole board by position.
    own = board.standings.filter(player=player_id) if player_id and board.size else ()
    return next(iter(own), None)


def figures_of(standing: Standing, *, is_total: bool) -> list[StandingsCell]:
    """A standing's cells, under `TOTAL_COLUMNS` or `FIELD_COLUMNS`."""
    if is_total:
        return cells(tenths(standing.score), str(standing.days))
    return cells(signed(standing.score), tenths(standing.permille))


def public_hands(contest: Contest) -> QuerySet[Hand]:
    """The ranked field's play."""
    return hands_in_time(contest).filter(game__attempt__ranked=True)


def hands_in_time(contest: Contest) -> QuerySet[Hand]:
    """Every hand finished before the close. They show the cards, and so stay hidden until then."""
    if not contest.is_over:
        raise IllegalError("Other players’ hands can be watched once play has closed.")
    played = Hand.objects.filter(game__attempt__in=entrants(contest))
    return played.filter(finished_at__lt=contest.closes_at)
