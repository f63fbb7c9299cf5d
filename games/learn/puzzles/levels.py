"""Players' levels and puzzles' difficulties, on one Elo scale."""

import math

from engine.puzzles import Puzzle

FIRST_LEVEL = 1200.0
_EASIEST = 1000
_FOR_FOOLING = {"easy": 30, "count-only": 120, "standard": 150, "expert": 200}
_FOR_A_CHOICE_OF_CARDS = 100
_PER_POINT, _PLAIN_LOSS = 20, 12
# After this many tries, a level or a difficulty moves half as far as it did at first.
_SETTLING = 10


def estimate(puzzle: Puzzle) -> float:
    """Harder for each player that it fools, for a wider choice, and for a lure that is close."""
    return (
        _EASIEST
        + sum(_FOR_FOOLING[name] for name in puzzle.fools)
        + _FOR_A_CHOICE_OF_CARDS * (puzzle.lure.card is not None)
        + _PER_POINT * max(_PLAIN_LOSS - puzzle.lure_loss, 0)
    )


def surprise(level: float, difficulty: float, is_right: bool) -> float:
    """From -1 to 1: the result, less the chance of being right."""
    return is_right - 1 / (1 + math.pow(10, (difficulty - level) / 400))


def player_step(tries: int) -> float:
    return max(100 * _unsettled(tries), 20)


def puzzle_step(tries: int, players_tries: int) -> float:
    """A newcomer's level is a guess, so their answer says little about the puzzle."""
    return max(60 * _unsettled(tries), 8) * (1 - _unsettled(players_tries + 1))


def _unsettled(tries: int) -> float:
    return _SETTLING / (_SETTLING + tries)
