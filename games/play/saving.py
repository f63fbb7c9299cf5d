"""The one way a game changes: all at once, and only from the revision that the player saw."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from engine import loretta
from engine.errors import GinError
from engine.game import Score
from engine.hand import Hand as HandState
from engine.hand import Result
from engine.seats import Seat
from games.models import Game, Hand
from games.play import sql
from games.play.queries import Sitting


class StaleError(GinError):
    def __init__(self) -> None:
        super().__init__("The table had already moved on. This is how it stands now.")


def with_her_reply(hand: Hand, state: HandState) -> HandState:
    """Plays Loretta's turn, if it is hers. Call it outside any transaction: she may think."""
    level = loretta.Level(hand.game.level)
    while state.result is None and state.table.turn is Seat.LORETTA:
        state = state.play(loretta.choose(level, state.view(Seat.LORETTA, hand.scores)))
    return state


def advance(game: Game, **changes: Any) -> None:
    """Moves the game to its next revision, unless another request has got there first."""
    changes |= {"revision": game.revision + 1, "played_at": timezone.now()}
    if not sql.update_at_revision(game, changes):
        raise StaleError
    for name, value in changes.items():
        setattr(game, name, value)


def save(before: Sitting, state: HandState, **changes: Any) -> Sitting:
    """Stores the moves that lead from `before` to `state`, and the result if they end the hand."""
    hand, result = before.hand, state.result
    if result:
        changes |= _game_columns(hand, result)
    with transaction.atomic():
        advance(hand.game, **changes)
        if result:
            vars(hand).update(result_columns(result), finished_at=timezone.now())
        if result or hand.pk is None:
            hand.save()
        _store_moves(hand, len(before.state.table.history), state)
    return Sitting(hand, state)


def result_columns(result: Result) -> dict[str, Any]:
    return {
        "outcome": result.outcome,
        "winner": result.winner,
        "points": result.points,
        "knocker_count": result.showdown.knocker.count if result.showdown else None,
    }


def score_columns(score: Score) -> dict[str, int]:
    return {
        "your_points": score.points[Seat.YOU],
        "her_points": score.points[Seat.LORETTA],
        "your_boxes": score.boxes[Seat.YOU],
        "her_boxes": score.boxes[Seat.LORETTA],
    }


def _store_moves(hand: Hand, stored: int, state: HandState) -> None:
    history = state.table.history
    if len(history) < stored:
        hand.moves.filter(number__gt=len(history)).delete()
    sql.add_moves(hand, enumerate((str(event.move) for event in history[stored:]), stored + 1))


def _game_columns(hand: Hand, result: Result) -> dict[str, Any]:
    """The score is banked at once; the stages that follow only show it."""
    score = hand.game.score.after(result.winner, result.points)
    has_layoffs = result.showdown and result.showdown.layoffs
    return {
        "stage": Game.Stage.LAYOFF if has_layoffs else Game.Stage.HAND_OVER,
        **score_columns(score),
        **_ending(hand, score),
    }


def _ending(hand: Hand, score: Score) -> dict[str, Any]:
    if hand.game.length is None and score.winner is not None:
        return {"finished_at": timezone.now(), "winner": score.winner}
    return {"finished_at": timezone.now()} if hand.number == hand.game.length else {}
