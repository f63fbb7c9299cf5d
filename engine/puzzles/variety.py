"""Keeps a collection varied at every length, so that no theme's answer can be guessed."""

from collections import Counter
from collections.abc import Iterable

from engine.loretta.outs import meld_makers
from engine.moves import TAKE, Kind, Move
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.themes import Theme, theme_of
from engine.view import SeatView

Sort = tuple[Theme, str]
"""A theme, and what the answer does."""

# The most that each sort may have of a hundred puzzles. They add up to more than a hundred, so
# that a rare sort cannot hold up the rest.
SHARES: dict[Sort, float] = {
    (Theme.TAKE, "take a meld"): 5,
    (Theme.TAKE, "take"): 8,
    (Theme.TAKE, "leave a meld"): 5,
    (Theme.TAKE, "leave"): 8,
    (Theme.THROW, "lower the count"): 9,
    (Theme.THROW, "spend count"): 14,
    (Theme.SAFETY, "lower the count"): 4,
    (Theme.SAFETY, "spend count"): 15,
    (Theme.KNOCK, "knock"): 11,
    (Theme.KNOCK, "wait"): 10,
    (Theme.ENDGAME, "take a meld"): 1,
    (Theme.ENDGAME, "take"): 1,
    (Theme.ENDGAME, "leave a meld"): 1,
    (Theme.ENDGAME, "leave"): 1,
    (Theme.ENDGAME, "lower the count"): 2,
    (Theme.ENDGAME, "spend count"): 8,
    (Theme.ENDGAME, "knock"): 2,
    (Theme.ENDGAME, "wait"): 5,
}


def sort_of(view: SeatView, answer: Move, lure: Move) -> Sort:
    return theme_of(view, answer, lure), _deed(view, answer, lure)


def _deed(view: SeatView, answer: Move, lure: Move) -> str:
    if answer.card is None or lure.card is None:
        deed = "take" if answer == TAKE else "leave"
        return f"{deed} a meld" if view.table.pile[-1] in meld_makers(view.cards) else deed
    if answer.kind is not lure.kind:
        return "knock" if answer.kind is Kind.KNOCK else "wait"
    counts = view.discard_counts()
    return "lower the count" if counts[answer.card] < counts[lure.card] else "spend count"


class Quotas:
    def __init__(self, puzzles: Iterable[Puzzle]) -> None:
        self._held: Counter[Sort] = Counter()
        for puzzle in puzzles:
            self.add(puzzle)

    def add(self, puzzle: Puzzle) -> None:
        self._held[sort_of(puzzle.view, puzzle.answers[0], puzzle.lure)] += 1

    def filled(self, sort: Sort) -> float:
        """Gives how much of its share a sort has. From 1, there is no room for another."""
        # The head start keeps a short collection from waiting for its rarest sort.
        return self._held[sort] / (SHARES[sort] * (self._held.total() + 100) / 100)
