"""The points of a knock, as `engine.showdown` would score it."""

from engine.loretta.kernels.compiler import kernel
from engine.loretta.kernels.counting import (
    chosen_sets,
    count_with_runs,
    deadwood,
    in_runs,
    same_ranks,
    set_choices,
)
from engine.rules import GIN_BONUS, UNDERCUT_BONUS


@kernel
def _count_after_layoffs(defender: int, sets: int, runs: int) -> int:
    lowest = deadwood(defender)
    for choice in range(set_choices(defender)):
        rest = defender ^ chosen_sets(defender, choice)
        lowest = min(lowest, count_with_runs(rest & ~in_runs(rest | runs) & ~same_ranks(sets)))
    return lowest


@kernel
def knock_points(knocker: int, defender: int) -> int:
    """What the knocker's ten cards score; negative for an undercut."""
    count, theirs = deadwood(knocker), 0
    if count == 0:
        return GIN_BONUS + deadwood(defender)
    for choice in range(set_choices(knocker)):
        sets = chosen_sets(knocker, choice)
        if count_with_runs(knocker ^ sets) == count:
            theirs = max(theirs, _count_after_layoffs(defender, sets, in_runs(knocker ^ sets)))
    return theirs - count - (UNDERCUT_BONUS if theirs <= count else 0)
