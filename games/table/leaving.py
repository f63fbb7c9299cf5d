"""Ends a game before its last hand is played."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from engine.errors import IllegalError
from games.models import Chair, Game, Stage
from games.models.game import Stop
from games.table.game_kind import kind_of
from games.table.saving import advance, move_on, stop_play


def can_be_resigned(game: Game) -> bool:
    return kind_of(game).can_be_resigned and game.finished_at is None


def give_up(chair: Chair) -> None:
    if not can_be_resigned(chair.game):
        raise IllegalError("This game cannot be resigned: it is over, or its hands are fixed.")
    forfeit(chair, resigned=True)


def forfeit(chair: Chair, **how: Any) -> None:
    """Ends the game against this seat: as a loss, or with no result if it is too early for one."""
    if kind_of(chair.game).leaving_loses(chair):
        cut_short(chair, winner=chair.side.other, **how)
    else:
        cut_short(chair, stopped=Stop.EARLY)


@transaction.atomic
def cut_short(chair: Chair, **ending: Any) -> None:
    """Ends the game on this seat's account, and takes the seat straight to the final score."""
    game = chair.game
    advance(game, finished_at=timezone.now(), **ending)
    move_on(chair, stage=Stage.GAME_OVER, hand_shown=game.hand_number)
    stop_play(game, game.hand_number, Stage.GAME_OVER)
