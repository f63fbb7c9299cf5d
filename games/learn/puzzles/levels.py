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
    """Estimates difficulty from the players fooled, the width of choice, and the lure's loss."""
    return (
        _EASIEST
        + sum(_FOR_FOOLING[name] for name in puzzle.fools)
        + _FOR_A_CHOICE_OF_CARDS * (puzzle.lure.card is not None)
        + _PER_POINT * max(_PLAIN_LOSS - puzzle.lure_loss, 0)
    )


def surprise(level: float, difficulty: float, is_right: bool) -> float:
    """Gives the result less the chance of being right, from -1 to 1."""
    return is_right - 1 / (1 + math.pow(10, (difficulty - level) / 400))


def player_step(tries: int) -> float:
    return max(100 * _unsettled(tries), 20)


def puzzle_step(tries: int, players_tries: int) -> float:
    """How far one answer moves a difficulty: less for a newcomer, whose level is a guess."""
    return max(60 * _unsettled(tries), 8) * (1 - _unsettled(players_tries + 1))


def _unsettled(tries: int) -> float:
    return _SETTLING / (_SETTLING + tries)
