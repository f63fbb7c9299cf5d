"""Loretta, the computer opponent. She is given a `SeatView` and nothing else."""

from enum import StrEnum
from importlib import import_module

from engine.errors import IllegalError
from engine.moves import Move
from engine.table import Phase
from engine.view import SeatView

VERSION = "1"
"""Stored with each game. It changes whenever any level would play any position differently."""


class Level(StrEnum):
    EASY = "easy"
    STANDARD = "standard"
    EXPERT = "expert"
    MASTER = "master"


def choose(level: Level, view: SeatView) -> Move:
    """Her move. The same view always gets the same answer, in any process or thread."""
    if view.table.turn is not view.seat or view.table.phase is Phase.OVER:
        raise IllegalError("This seat has no move to make.")
    # A level is imported when first played, so that Easy and Standard never wait for numba.
    move: Move = import_module(f"{__name__}.{Level(level)}").choose(view)
    return move


def warm_up() -> None:
    """Loads every level, so that no player's move has to wait for it."""
    for level in Level:
        import_module(f"{__name__}.{level}")
