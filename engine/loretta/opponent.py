"""Which Loretta: a level, and one of that level's versions."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, partial
from importlib import import_module
from typing import Any, NamedTuple

from engine.errors import IllegalError, UnreadableError, quoted
from engine.moves import Move
from engine.table import Phase
from engine.view import SeatView


class Level(StrEnum):
    EASY = "easy"
    STANDARD = "standard"
    EXPERT = "expert"
    MASTER = "master"


class _Recipe(NamedTuple):
    module: str
    """The module of this package whose `choose` she plays by."""
    weights: str | None = None
    """The file in `weights/` that it is given."""
    guarded: bool = False
    """Whether `guards` overrule the evaluator."""


# Each level's versions, from 1. Stored games name them, so a version never changes or goes.
_RECIPES = {
    Level.EASY: [_Recipe("easy")],
    Level.STANDARD: [_Recipe("standard")],
    Level.EXPERT: [_Recipe("expert", "expert.npz"), _Recipe("expert", "expert.npz", guarded=True)],
    Level.MASTER: [
        _Recipe("master", "master.npz"),
        _Recipe("master", "master-2.npz"),
        _Recipe("master", "master-2.npz", guarded=True),
    ],
}


@dataclass(frozen=True, slots=True)
class Opponent:
    """One version of one level, written `master@1`. The level may be given as text."""

    level: Level
    version: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "level", _level(self.level))
        if self.version not in _versions(self.level):
            raise _no_such_version(self.level, str(self.version))

    @staticmethod
    def latest(level: Level | str) -> "Opponent":
        known = _level(level)
        return Opponent(known, _versions(known)[-1])

    @staticmethod
    def every() -> list["Opponent"]:
        return [Opponent(level, version) for level in Level for version in _versions(level)]

    @staticmethod
    def parse(text: str) -> "Opponent":
        """Reads `master@1`, which names a version, or `master` for the latest."""
        name, at, version = text.partition("@")
        level = _level(name)
        if at and version not in map(str, _versions(level)):
            raise _no_such_version(level, version)
        return Opponent(level, int(version)) if at else Opponent.latest(level)

    def __str__(self) -> str:
        return f"{self.level}@{self.version}"

    @property
    def weights(self) -> str | None:
        """The name of her file in `weights/`, if she plays by the evaluator."""
        return _RECIPES[self.level][self.version - 1].weights

    def evaluator(self) -> Any:
        """The weights in that file."""
        if self.weights is None:
            raise UnreadableError(f"{self} has no weights: she plays by rules of thumb.")
        from engine.loretta.weights import shipped

        return shipped(self.weights)

    def choose(self, view: SeatView) -> Move:
        """Her move. The same view always gets the same answer, in any process or thread."""
        if view.table.turn is not view.seat or view.table.phase is Phase.OVER:
            raise IllegalError("This seat has no move to make.")
        return _player(self)(view)

    def warm_up(self) -> None:
        """Loads her code and her weights, so that no player's move has to wait for them."""
        _player(self)


@cache
def _player(opponent: Opponent) -> Callable[[SeatView], Move]:
    """Imports her `choose` on first use, so that Easy and Standard never wait for numba."""
    recipe = _RECIPES[opponent.level][opponent.version - 1]
    choose: Callable[..., Move] = import_module(f"engine.loretta.{recipe.module}").choose
    if recipe.weights is None:
        return choose
    return partial(choose, weights=opponent.evaluator(), guarded=recipe.guarded)


def _level(name: str) -> Level:
    try:
        return Level(name)
    except ValueError:
        levels = ", ".join(Level)
        raise UnreadableError(f"{quoted(str(name))} is not a level. Choose {levels}.") from None


def _versions(level: Level) -> range:
    return range(1, len(_RECIPES[level]) + 1)


def _no_such_version(level: Level, version: str) -> UnreadableError:
    known = " or ".join(f"{level}@{number}" for number in _versions(level))
    return UnreadableError(f"{level.title()} has no version {quoted(version)}. Choose {known}.")
