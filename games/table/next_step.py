"""What to try after a game against Loretta."""

from itertools import pairwise, takewhile
from typing import NamedTuple

from engine.loretta import Level
from games.models import Chair, Game

LOSSES_BEFORE_LESSONS = 2
_STRONGER = {level.value: stronger for level, stronger in pairwise(Level)}


class NextStep(NamedTuple):
    wins: int
    """In a row at this level, up to this game."""
    stronger: Level | None
    needs_lessons: bool


def next_step(you: Chair) -> NextStep:
    run = _run_ending_with(you)
    if you.won:
        return NextStep(run, _STRONGER.get(you.other.level), needs_lessons=False)
    return NextStep(0, None, needs_lessons=run >= LOSSES_BEFORE_LESSONS)


def _run_ending_with(you: Chair) -> int:
    """How many games in a row at this level went as this one did."""
    game = you.game
    games = Game.objects.filter(
        player=you.player_id, kind=game.kind, finished_at__lte=game.finished_at
    )
    at_level = games.filter(chairs__level=you.other.level).order_by("-finished_at")
    winners = at_level.values_list("winner", flat=True)
    return len(list(takewhile(lambda winner: winner == game.winner, winners)))
