"""Which puzzle comes next, and which is the day's."""

from datetime import date
from functools import cache
from hashlib import sha256
from random import Random

from engine.puzzles import Puzzle, Theme, shipped
from games.contests.daily import dates
from games.learn.puzzles.levels import estimate
from games.learn.puzzles.record import Record
from games.models import Difficulty

# Days draw on these alone, so that adding puzzles changes no dated link.
FIRST_PUZZLES = 1000
DAYS_KEPT_FRESH = 30
# This far below a player's level, they are right about two times in three.
COMFORT = 120


def puzzle_of(day: date) -> Puzzle:
    return _rota()[day.toordinal() % len(_rota())]


@cache
def _rota() -> list[Puzzle]:
    """Orders the days' puzzles. One that fools nobody but Easy is too plain to pass round."""
    fit = [p for p in shipped().values() if p.number <= FIRST_PUZZLES and p.fools != ("easy",)]
    return sorted(fit, key=lambda puzzle: sha256(str(puzzle.number).encode()).digest())


def next_puzzle(record: Record, theme: Theme | None, seed: object) -> Puzzle | None:
    """Picks an untried puzzle near the player's level. `seed` gives each their own order."""
    untried = record.untried(theme)
    if not untried:
        return None
    coming = {puzzle_of(dates.today() + n * dates.ONE_DAY).number for n in range(DAYS_KEPT_FRESH)}
    untried = [puzzle for puzzle in untried if puzzle.number not in coming] or untried
    # Chance picks the kind of answer. By level alone, a beginner's would always be to wait.
    model = Random(f"{seed} {len(record.tries)}").choice(untried)
    alike = [puzzle for puzzle in untried if _kind(puzzle) == _kind(model)]
    shifts = dict(Difficulty.objects.values_list("puzzle", "shift"))
    wanted = record.level - COMFORT
    return min(alike, key=lambda one: abs(estimate(one) + shifts.get(one.number, 0) - wanted))


def _kind(puzzle: Puzzle) -> tuple[Theme, str]:
    return puzzle.theme, puzzle.answers[0].kind
