"""A file of puzzles, one to a line."""

from functools import cache
from pathlib import Path

from engine.errors import UnreadableError
from engine.puzzles.puzzle import Puzzle

_ROOT = Path(__file__).parents[2]
# Where a checkout keeps them, and where the wheel does.
_PLACES = (_ROOT / "seeds/puzzles.jsonl", _ROOT / "ginsite/seeds/puzzles.jsonl")


@cache
def shipped() -> dict[int, Puzzle]:
    """Gives the puzzles in `seeds/`, by number and in order."""
    path = next(filter(Path.exists, _PLACES), _PLACES[0])
    return {puzzle.number: puzzle for puzzle in read(path)}


def read(path: Path) -> list[Puzzle]:
    try:
        return list(map(Puzzle.from_line, path.read_text(encoding="utf-8").splitlines()))
    except OSError as error:
        raise UnreadableError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, LookupError, TypeError, AttributeError):
        raise UnreadableError(f"{path} is not a file of puzzles.") from None


def append(path: Path, puzzle: Puzzle) -> None:
    with path.open("a", encoding="utf-8", newline="\n") as file:
        file.write(f"{puzzle.as_line()}\n")
