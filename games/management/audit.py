"""Checks that what is stored agrees with the moves. Each function yields the faults it finds."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from django.db.models import Prefetch

from engine.errors import GinError
from engine.game import Score
from engine.seats import Seat
from games.contests.boards import is_behind
from games.contests.daily import dates, sources
from games.contests.queries import entrants
from games.contests.tournaments.audit import tournament_faults
from games.models import Attempt, Board, BoardKind, Event, Game, Hand, Standing, StoredMove
from games.people.ratings.audit import rating_faults
from games.support.pacing import in_batches
from games.table.game_kind import kind_of
from games.table.pov import state_after
from games.table.saving import result_columns

_BATCH = 100
BoardFault = tuple[str, date, str]


def all_faults() -> Iterator[str]:
    games = Game.objects.prefetch_related(
        "chairs",
        Prefetch("hands", Hand.objects.order_by("number")),
        Prefetch("hands__moves", StoredMove.objects.order_by("number")),
    )
    for game in in_batches(games, _BATCH):
        faults = list(_game_faults(game))
        # A game that was played on while it was being read proves nothing either way.
        if faults and Game.objects.filter(pk=game.pk, revision=game.revision).exists():
            yield from (f"Game {game.pk}: {fault}" for fault in faults)
    yield from _attempt_faults()
    yield from _event_faults()
    yield from tournament_faults()
    yield from rating_faults()
    yield from _board_faults()


def _game_faults(game: Game) -> Iterator[str]:
    if len(game.chairs.all()) != len(Seat):
        yield "it does not have two seats"
        return
    score = Score(game.target)
    for hand in game.hands.all():
        yield from (f"hand {hand.number} {fault}" for fault in _hand_faults(hand))
        score = score.after(hand.winning_seat, hand.points)
    if score != game.score:
        yield "its score is not the sum of its hands"
    if kind_of(game).to_target and not game.was_cut_short and game.winner != score.winner:
        yield "its winner does not follow from its score"
    is_on_points = game.length and not game.was_cut_short
    if is_on_points and any(chair.won and chair.margin <= 0 for chair in game.seats):
        yield "its winner has not the most points"


def _hand_faults(hand: Hand) -> Iterator[str]:
    moves = hand.moves.all()
    if [move.number for move in moves] != list(range(1, len(moves) + 1)):
        yield "has a gap in its moves"
    try:
        state = state_after(hand, [move.text for move in moves])
    except GinError as error:
        yield f"does not replay: {error}"
        return
    expected = result_columns(state.result) if state.result else {"outcome": ""}
    if any(getattr(hand, column) != value for column, value in expected.items()):
        yield "replays to a different result"
    is_live = not state.result and hand.number <= hand.game.hand_number
    if is_live and hand.game.seats[state.table.turn].level:
        yield "is waiting for Loretta"
    if is_live and hand.game.pace and hand.game.awaits != state.table.turn:
        yield "has its clock on the wrong seat"


def _attempt_faults() -> Iterator[str]:
    for attempt in in_batches(
        Attempt.objects.exclude(score=None).prefetch_related("game__chairs"), _BATCH
    ):
        if not attempt.score == sum(attempt.margins) == attempt.game.solo.margin:
            yield f"Attempt {attempt.pk}: its score is not its game’s"


def _event_faults() -> Iterator[str]:
    """Checks the closed events. An open one's board is behind until somebody looks."""
    for event in Event.objects.exclude(closed_at=None).iterator():
        field = entrants(event).filter(ranked=True).values_list("player", "score")
        board = Board.objects.filter(contest=event.pk).first()
        faults = _rank_faults(board, {player: score or 0 for player, score in field})
        yield from (f"Event {event.pk}: {fault}" for fault in faults)


def _board_faults() -> Iterator[str]:
    """Checks the calendar's boards, but for any that is behind or changes while it is read."""
    before, faults, after = _open_boards(), list(_ranking_faults()), _open_boards()
    for kind, on, fault in faults:
        if before.get((kind, on), 0) == after.get((kind, on), 0) is not None:
            yield f"Board {kind} {on}: {fault}"


def _open_boards() -> dict[tuple[str, date], int | None]:
    """Each one's revision, or None if it is behind."""
    boards = [(source.board(), source) for source in sources.open_sources()]
    return {
        (board.kind, board.date): None if is_behind(board, source) else board.revision
        for board, source in boards
    }


def _ranking_faults() -> Iterator[BoardFault]:
    """Ranks every board again in plain Python, with no rounding, as a check on the SQL."""
    ranked = Attempt.objects.filter(ranked=True, hidden=False)
    days = Board.objects.filter(kind=BoardKind.DAY).values_list("date", "size")
    sizes = {on: size for on, size in days if on}
    for on in {*sizes, *ranked.exclude(day=None).values_list("day__date", flat=True).distinct()}:
        field = ranked.filter(day__date=on).values_list("player", "score")
        yield from _compare(BoardKind.DAY, on, {player: score or 0 for player, score in field})
    # A percentile is a whole number of these parts, whatever the size of its field.
    whole = 1000 * math.lcm(*filter(None, sizes.values()))
    totals: dict[int, int] = defaultdict(int)
    for monday in set(map(dates.monday_of, sizes)):
        best = {}
        for player, shares in _shares_in_week(monday, whole).items():
            best[player] = sum(sorted(shares)[-sources.BEST_OF_WEEK :])
            totals[player] += sum(shares)
        yield from _compare(BoardKind.WEEK, monday, best, whole // 1000)
    yield from _compare(BoardKind.ALL_TIME, sources.TIMELESS, totals, whole // 1000)


def _shares_in_week(monday: date, whole: int) -> dict[int, list[int]]:
    """Each player's daily percentiles, out of `whole`."""
    rows = Standing.objects.filter(
        board__kind=BoardKind.DAY,
        board__date__range=(monday, dates.sunday_of(monday)),
        board__size__gt=0,
    )
    shares = defaultdict(list)
    for player, rank, size in rows.values_list("player", "rank", "board__size").iterator():
        shares[player].append(whole // size * (size - rank + 1))
    return shares


def _compare(kind: str, on: date, scores: dict[int, int], unit: int = 1) -> Iterator[BoardFault]:
    board = Board.objects.filter(kind=kind, date=on).first()
    return ((kind, on, fault) for fault in _rank_faults(board, scores, unit))


def _rank_faults(board: Board | None, scores: dict[int, int], unit: int = 1) -> Iterator[str]:
    """The board must show `scores` in whole `unit`s, and rank them as they are."""
    rows = list(board.standings.values_list("player", "score", "rank")) if board else []
    in_order = sorted(scores.values())
    # A deleted account leaves a gap in a frozen board, and the ranks below it stand.
    gaps = board.size - len(rows) if board else 0
    shown = {player: score // unit for player, score in scores.items()}
    if {player: score for player, score, _ in rows} != shown:
        yield "its scores are not its players’"
    elif any(
        not 0 <= rank - 1 - (len(rows) - bisect_right(in_order, scores[player])) <= gaps
        for player, _, rank in rows
    ):
        yield "its ranks do not follow from its scores"
