"""Loretta, the computer opponent. She is given a `SeatView` and nothing else."""

from engine.loretta.opponent import Level, Opponent
from engine.moves import Move
from engine.view import SeatView

__all__ = ["VERSION", "Level", "Opponent", "choose", "warm_up"]

VERSION = str(1 + len(Opponent.every()) - len(Level))
"""Rises with each new version of any level, so whenever `choose` would play differently."""


def choose(level: Level, view: SeatView) -> Move:
    """The move of this level's latest version."""
    return Opponent.latest(level).choose(view)


def warm_up() -> None:
    """Loads every version of every level, so that no player's move has to wait for it."""
    for opponent in Opponent.every():
        opponent.warm_up()
