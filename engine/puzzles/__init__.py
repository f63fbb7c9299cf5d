"""Puzzles: single decisions in which a tempting move is clearly worse than the answer.

Reading them needs no numba. Mining them, with `engine.puzzles.mining`, does.
"""

from engine.puzzles.collection import shipped
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.themes import Theme

__all__ = ["Puzzle", "Theme", "shipped"]
