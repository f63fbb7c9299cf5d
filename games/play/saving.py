"""The one way a game changes: all at once, and only from the revision that the player saw."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from engine.errors import GinError
from engine.game import Score
from engine.hand import Hand as HandState
from engine.hand import Result
from engine.seats import Seat
from games.models import Chair, Game, Hand
from games.news.sending import announce
from games.play import sql
from games.play.queries import Sitting
from games.ratings.services import rate

Changes = dict[str, Any]

_CHAIRS_OWN = {"hand_shown", "stage", "assisted", "order"}


class StaleError(GinError):
    def __init__(self) -> None:
        super().__init__("The table had already moved on. This is how it stands now.")


def with_her_reply(hand: Hand, state: HandState, seat: Seat = Seat.FIRST) -> HandState:
    """Plays the turn opposite `seat`, if it is Loretta's. She may think, so hold no transaction."""
    loretta, scores = hand.game.seats[seat.other].loretta, hand.scores_for(seat)
    while loretta and state.result is None and state.table.turn is Seat.LORETTA:
        state = state.play(loretta.choose(state.view(Seat.LORETTA, scores)))
    return state


def advance(game: Game, seat: Seat = Seat.FIRST, **changes: Any) -> None:
    """Moves the game to its next revision, unless another request has got there first.

    `changes` are columns of the game, or of the chair in `seat`.
    """
    with transaction.atomic():
        _advance(game, seat, changes)


def save(before: Sitting, state: HandState, **changes: Any) -> Sitting:
    """Stores the moves that lead from `before` to `state`, and the result if they end the hand."""
    hand, game, result = before.hand, before.game, state.result
    if result:
        vars(hand).update(result_columns(result, before.seat), finished_at=timezone.now())
        changes |= _game_columns(hand)
    if game.pace:
        changes |= _turn_columns(before, state)
    changes["moved"], stored = game.revision + 1, len(before.state.table.history)
    added = _numbered(state, stored)
    # Most moves change only the game's row, and need no transaction of their own.
    if added and hand.pk and not (result or _CHAIRS_OWN & changes.keys()):
        _next_revision(game, changes, partial(sql.update_with_moves, hand, numbered=added))
        return Sitting(hand, state, before.seat)
    with transaction.atomic():
        _advance(game, before.seat, changes)
        if result or hand.pk is None:
            hand.save()
        if result:
            bring_to(stage_of(state), game, hand.number)
        _store_moves(hand, stored, state)
    return Sitting(hand, state, before.seat)


def stir(game: Game) -> None:
    """Tells both seats of something beside the cards, such as a phrase. No form goes stale."""
    stored = Game.objects.filter(pk=game.pk)
    stored.update(revision=F("revision") + 1)
    for revision in stored.values_list("revision", flat=True):
        announce(game.pk, revision)
        # If something else got in between, `game` does not show it, and must stay out of date.
        if revision == game.revision + 1:
            game.revision = revision


def stage_of(state: HandState) -> str:
    """Where a seat starts in seeing this position through. The score is banked already."""
    if state.result is None:
        return Game.Stage.PLAYING
    has_layoffs = state.result.showdown and state.result.showdown.layoffs
    return Game.Stage.LAYOFF if has_layoffs else Game.Stage.HAND_OVER


def bring_to(stage: str, game: Game, number: int) -> None:
    """Stops play for whoever is in this hand. Anyone still at an earlier count reads on."""
    for chair in game.seats:
        if chair.player_id and (chair.hand_shown, chair.stage) == (number, Game.Stage.PLAYING):
            _update(chair, {"stage": stage})


def _advance(game: Game, seat: Seat, changes: Changes) -> None:
    own = {name: changes.pop(name) for name in _CHAIRS_OWN & changes.keys()}
    _next_revision(game, changes, partial(sql.update_at_revision, game))
    if own:
        _update(game.seats[seat], own)
    if "winner" in changes and game.mode.is_rated:
        rate(game)


def _next_revision(game: Game, changes: Changes, write: Callable[[Changes], bool]) -> None:
    changes = {**changes, "revision": game.revision + 1, "played_at": timezone.now()}
    if not write(changes):
        raise StaleError
    for name, value in changes.items():
        setattr(game, name, value)
    if game.pace:
        announce(game.pk, game.revision)


def _update(chair: Chair, changes: Changes) -> None:
    changes["since"] = chair.game.revision
    Chair.objects.filter(pk=chair.pk).update(**changes)
    vars(chair).update(changes)


def result_columns(result: Result, seat: Seat = Seat.FIRST) -> dict[str, Any]:
    """`result` is as `seat` sees it."""
    return {
        "outcome": result.outcome,
        "winner": None if result.winner is None else result.winner.seen_from(seat),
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
    if len(state.table.history) < stored:
        hand.moves.filter(number__gt=len(state.table.history)).delete()
    sql.add_moves(hand, _numbered(state, stored))


def _numbered(state: HandState, stored: int) -> list[tuple[int, str]]:
    return list(enumerate((str(event.move) for event in state.table.history[stored:]), stored + 1))


def _turn_columns(before: Sitting, state: HandState) -> dict[str, Any]:
    """A draw and its discard are one turn, on one clock."""
    if state.result:
        return {"awaits": before.seat.other, "turn_began": None, "time_called_at": None}
    game, seat = before.game, state.table.turn.seen_from(before.seat)
    if game.turn_began and game.awaits == seat:
        return {}
    return {"awaits": seat, "turn_began": timezone.now(), "time_called_at": None}


def _game_columns(hand: Hand) -> dict[str, Any]:
    game = hand.game
    score = game.score.after(hand.winner_for(Seat.FIRST), hand.points)
    if game.mode.to_target and score.winner is not None:
        return {**score_columns(score), "finished_at": timezone.now(), "winner": score.winner}
    ending = {"finished_at": timezone.now()} if hand.number == game.length else {}
    return {**score_columns(score), **ending}
