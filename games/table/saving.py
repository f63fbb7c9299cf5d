"""The one way a game changes: all at once, and only from the revision that the player saw."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from engine.errors import GinError
from engine.game import Score
from engine.hand import HandState, Result
from games.models import Chair, Game, Hand, Stage
from games.table import sql
from games.table.game_kind import Columns, kind_of
from games.table.pov import HandPov


class StaleError(GinError):
    def __init__(self) -> None:
        super().__init__("The table had already moved on. This is how it stands now.")


def with_lorettas_reply(hand: Hand, state: HandState) -> HandState:
    """Plays any turn of Loretta's. She may think for a while, so hold no transaction."""
    while state.result is None and (loretta := hand.game.seats[state.table.turn].loretta):
        state = state.play(loretta.choose(state.view(state.table.turn, hand.scores)))
    return state


@transaction.atomic
def save(before: HandPov, state: HandState, own: Columns | None = None, **changes: Any) -> HandPov:
    """Stores the moves that lead from `before` to `state`, and the result if they end the hand.

    `own` are columns of the mover's chair, and `changes` of the game.
    """
    hand, game, kind = before.hand, before.game, kind_of(before.game)
    changes |= kind.columns_after_move(before, state)
    if state.result:
        record_result(hand, state.result)
        score = game.score.after(state.result.winner, hand.points)
        changes |= score_columns(score) | kind.ending_after(hand, score)
    _next_revision(game, changes | {"moved": game.revision + 1})
    if own:
        _update_chair(before.chair, own)
    if state.result or hand.pk is None:
        hand.save()
    if state.result:
        stop_play(game, hand.number, stage_of(state))
    _store_moves(hand, len(before.state.table.history), state)
    return HandPov(hand, state, before.seat)


@transaction.atomic
def advance(game: Game, **changes: Any) -> None:
    """Changes a game's columns, and moves no card."""
    _next_revision(game, changes)


@transaction.atomic
def move_on(chair: Chair, **changes: Any) -> None:
    """Takes one seat to another stage or hand."""
    _next_revision(chair.game, {})
    _update_chair(chair, changes)


def stage_of(state: HandState) -> Stage:
    """Where a seat starts in seeing this position through. The score is banked already."""
    if state.result is None:
        return Stage.PLAYING
    has_layoffs = state.result.showdown and state.result.showdown.layoffs
    return Stage.LAYOFF if has_layoffs else Stage.HAND_OVER


def stop_play(game: Game, number: int, stage: Stage) -> None:
    """Brings whoever is playing this hand to `stage`. Anyone still at an earlier count reads on."""
    for chair in game.seats:
        if chair.player_id and (chair.hand_shown, chair.stage) == (number, Stage.PLAYING):
            _update_chair(chair, {"stage": stage})


def record_result(hand: Hand, result: Result) -> None:
    _assign(hand, result_columns(result) | {"finished_at": timezone.now()})


def result_columns(result: Result) -> Columns:
    return {
        "outcome": result.outcome,
        "winner": result.winner,
        "points": result.points,
        "knocker_count": result.showdown.knocker.count if result.showdown else None,
    }


def score_columns(score: Score) -> Columns:
    names = ("first_points", "second_points", "first_boxes", "second_boxes")
    return dict(zip(names, (*score.points, *score.boxes), strict=True))


def _next_revision(game: Game, changes: Columns) -> None:
    """Raises the revision, or StaleError if another request has got there first."""
    changes = changes | {"revision": game.revision + 1, "played_at": timezone.now()}
    if not sql.update_at_revision(game, changes):
        raise StaleError
    _assign(game, changes)
    kind_of(game).on_change(game, changes)
    if "finished_at" in changes:
        kind_of(game).on_end(game)


def _update_chair(chair: Chair, changes: Columns) -> None:
    changes = changes | {"since": chair.game.revision}
    Chair.objects.filter(pk=chair.pk).update(**changes)
    _assign(chair, changes)


def _assign(row: Game | Chair | Hand, columns: Columns) -> None:
    for name, value in columns.items():
        setattr(row, name, value)


def _store_moves(hand: Hand, stored: int, state: HandState) -> None:
    history = state.table.history
    if len(history) < stored:
        hand.moves.filter(number__gt=len(history)).delete()
    sql.add_moves(hand, [str(made.move) for made in history[stored:]], stored + 1)
