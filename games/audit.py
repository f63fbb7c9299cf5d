"""Checks that what is stored agrees with the moves. Each function yields the faults it finds."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from django.db.models import Prefetch

from engine.errors import GinError
from engine.game import Score
from engine.seats import Seat
from games.daily import clock, standings
from games.models import Attempt, Board, Game, Hand, Move, PendingRebuild, Standing
from games.play.queries import sitting_from
from games.play.saving import result_columns


def all_faults() -> Iterator[str]:
    games = Game.objects.order_by("pk").prefetch_related(
        Prefetch("hands", Hand.objects.order_by("number")),
        Prefetch("hands__moves", Move.objects.order_by("number")),
    )
    for game in games.iterator(chunk_size=100):
        faults = list(_game_faults(game))
        # A game that was played on while it was being read proves nothing either way.
        if faults and Game.objects.filter(pk=game.pk, revision=game.revision).exists():
            yield from (f"Game {game.pk}: {fault}" for fault in faults)
    yield from _attempt_faults()
    if not PendingRebuild.objects.exists():
        yield from _board_faults()


def _game_faults(game: Game) -> Iterator[str]:
    score = Score(game.target)
    for hand in game.hands.all():
        yield from (f"hand {hand.number} {fault}" for fault in _hand_faults(hand))
        score = score.after(None if hand.winner is None else Seat(hand.winner), hand.points)
    if score != game.score:
        yield "its score is not the sum of its hands"
    if game.length is None and not game.resigned and game.winner != score.winner:
        yield "its winner does not follow from its score"


def _hand_faults(hand: Hand) -> Iterator[str]:
    moves = hand.moves.all()
    if [move.number for move in moves] != list(range(1, len(moves) + 1)):
        yield "has a gap in its moves"
    try:
        state = sitting_from(hand, [move.text for move in moves]).state
    except GinError as error:
        yield f"does not replay: {error}"
        return
    expected = result_columns(state.result) if state.result else {"outcome": ""}
    if any(getattr(hand, column) != value for column, value in expected.items()):
        yield "replays to a different result"
    if (
        not state.result
        and state.table.turn is Seat.LORETTA
        and hand.number <= hand.game.hand_number
    ):
        yield "is waiting for Loretta"


def _attempt_faults() -> Iterator[str]:
    for attempt in Attempt.objects.exclude(score=None).select_related("game").iterator():
        if not attempt.score == sum(attempt.margins) == attempt.game.margin:
            yield f"Attempt {attempt.pk}: its score is not its game’s"


def _board_faults() -> Iterator[str]:
    """Ranks every board again in plain Python, as a check on the SQL."""
    weeks: dict[date, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    ranked = Attempt.objects.filter(ranked=True, hidden=False)
    for on in ranked.values_list("day", flat=True).distinct():
        scores = {
            player: score or 0
            for player, score in ranked.filter(day=on).values_list("player", "score")
        }
        yield from _compare(Board.Kind.DAY, on, scores)
    days = Standing.objects.filter(board__kind=Board.Kind.DAY)
    totals: dict[int, int] = defaultdict(int)
    for on, player, permille in days.values_list("board__date", "player", "permille").iterator():
        weeks[clock.monday_of(on)][player].append(permille)
        totals[player] += permille
    for monday, results in weeks.items():
        best = {
            player: sum(sorted(each)[-standings.BEST_OF_WEEK :]) for player, each in results.items()
        }
        yield from _compare(Board.Kind.WEEK, monday, best)
    yield from _compare(Board.Kind.ALL_TIME, standings.TIMELESS, totals)


def _compare(kind: str, on: date, scores: dict[int, int]) -> Iterator[str]:
    board = Board.objects.filter(kind=kind, date=on).first()
    rows = list(board.standings.values_list("player", "score", "rank")) if board else []
    in_order = sorted(scores.values())
    # A deleted account leaves a gap in a frozen board, and the ranks below it stand.
    gaps = board.size - len(rows) if board else 0
    if {player: score for player, score, _ in rows} != scores:
        yield f"Board {kind} {on}: its scores are not its players’"
    elif any(
        not 0 <= rank - 1 - (len(rows) - bisect_right(in_order, score)) <= gaps
        for _, score, rank in rows
    ):
        yield f"Board {kind} {on}: its ranks do not follow from its scores"
