"""What a player's first tries add up to."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, takewhile
from typing import NamedTuple

from engine.puzzles import Puzzle, Theme, shipped
from games.learn.puzzles.levels import FIRST_LEVEL, player_step, surprise
from games.models import Player
from games.support.tiles import Tile


class Tried(NamedTuple):
    puzzle: int
    move: str
    is_right: bool
    difficulty: float


class ThemeRecord(NamedTuple):
    theme: Theme
    right: int
    tried: int
    left: int


@dataclass(frozen=True)
class Record:
    tries: dict[int, Tried]
    """By puzzle, oldest first."""

    @staticmethod
    def of(player: Player | None) -> "Record":
        if player is None:
            return Record({})
        rows = player.first_tries.order_by("tried_at", "pk").values_list(*Tried._fields)
        return Record({row[0]: Tried(*row) for row in rows})

    @cached_property
    def level(self) -> float:
        level = FIRST_LEVEL
        for earlier, one in enumerate(self.tries.values()):
            level += player_step(earlier) * surprise(level, one.difficulty, one.is_right)
        return level

    @cached_property
    def _results(self) -> list[bool]:
        return [one.is_right for one in self.tries.values()]

    @property
    def right(self) -> int:
        return sum(self._results)

    @property
    def streak(self) -> int:
        return sum(takewhile(bool, reversed(self._results)))

    @property
    def best_streak(self) -> int:
        return max((sum(run) for _, run in groupby(self._results)), default=0)

    def tiles(self) -> list[Tile]:
        return [
            Tile("Level", round(self.level), f"from {FIRST_LEVEL:,.0f}"),
            Tile("Streak", self.streak, f"best {self.best_streak}"),
            Tile("Right", self.right, f"of {len(self.tries):,}"),
        ]

    def untried(self, theme: Theme | None = None) -> list[Puzzle]:
        return [puzzle for puzzle in _within(theme) if puzzle.number not in self.tries]

    def misses(self) -> list[Puzzle]:
        """The puzzles that were answered wrongly, the latest first."""
        missed = [number for number, one in reversed(self.tries.items()) if not one.is_right]
        return [shipped()[number] for number in missed]

    def by_theme(self) -> list[ThemeRecord]:
        return list(map(self._for_theme, Theme))

    def _for_theme(self, theme: Theme) -> ThemeRecord:
        numbers = [puzzle.number for puzzle in _within(theme)]
        results = [self.tries[number].is_right for number in numbers if number in self.tries]
        return ThemeRecord(theme, sum(results), len(results), len(numbers) - len(results))


def _within(theme: Theme | None) -> list[Puzzle]:
    return [puzzle for puzzle in shipped().values() if theme in (None, puzzle.theme)]
