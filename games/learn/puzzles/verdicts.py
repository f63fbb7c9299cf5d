"""What a player is told after a try."""

from typing import NamedTuple

from engine.coach.reasons import CLOSE_CALL
from engine.coach.review import Decision, Grade
from engine.coach.review.decisions import reason_for
from engine.coach.review.grades import grade_of
from engine.moves import Move
from engine.narration import name_choice
from engine.puzzles import Puzzle
from engine.view import SeatView


class Worth(NamedTuple):
    words: str
    points: float
    is_right: bool
    is_yours: bool


class PuzzleVerdict(NamedTuple):
    is_right: bool
    shown: Move
    """The move whose card is raised: the player's if it is right, and otherwise the best."""
    summary: str
    reason: str
    worths: list[Worth]


def on_puzzle(puzzle: Puzzle, move: Move) -> PuzzleVerdict:
    view, best, is_right = puzzle.view, puzzle.answers[0], move in puzzle.answers
    points = puzzle.worths
    worths = [
        Worth(name_choice(one, view), value, one in puzzle.answers, one == move)
        for one, value in points.items()
    ]
    if is_right:
        summary = _praise(view, move, puzzle.lure, points[move] - points[puzzle.lure])
        reason = _reason(view, puzzle.lure, move) or _about_the_lure(puzzle)
    else:
        summary = _correction(view, move, best, points[best] - points[move])
        reason = _reason(view, move, best) or _about_the_lure(puzzle)
    return PuzzleVerdict(is_right, move if is_right else best, summary, reason, worths)


def on_mistake(view: SeatView, decision: Decision, first_move: Move) -> PuzzleVerdict:
    """Judges a new try at an error. `first_move` is the one that was made in play."""
    move, best, is_right = decision.move, decision.best.move, not decision.grade.is_error

    def passes(one: Move, value: float) -> bool:
        loss = round(decision.best.value - value, 1) / view.table.multiplier
        return is_right if one == move else not grade_of(loss).is_error

    worths = [
        Worth(name_choice(one, view), value, passes(one, value), one == move)
        for one, value in decision.options
    ]
    if not is_right:
        summary, reason = _correction(view, move, best, decision.loss), decision.reason
    elif decision.grade is Grade.BEST:
        summary = f"It is best to {_in_a_sentence(move, view)}."
        reason = _reason(view, first_move, move)
    else:
        yours = _in_a_sentence(move, view)
        summary = f"It is no mistake to {yours}, though another move is worth more."
        reason = _reason(view, first_move, move)
    return PuzzleVerdict(is_right, move if is_right else best, summary, reason, worths)


def _praise(view: SeatView, move: Move, lure: Move, lead: float) -> str:
    yours, tempting = name_choice(move, view), _in_a_sentence(lure, view)
    return f"{yours}. It is tempting to {tempting}, but that costs {_roughly(lead)}."


def _correction(view: SeatView, move: Move, best: Move, loss: float) -> str:
    yours, better = _in_a_sentence(move, view), _in_a_sentence(best, view)
    return f"You chose to {yours}. It is better to {better}, by {_roughly(loss)}."


def _about_the_lure(puzzle: Puzzle) -> str:
    """Says why the lure is wrong, for when no one fact explains the player's own move."""
    return _reason(puzzle.view, puzzle.lure, puzzle.answers[0])


def _reason(view: SeatView, worse: Move, better: Move) -> str:
    reason = reason_for(view, worse, better) if worse != better else CLOSE_CALL
    return "" if reason == CLOSE_CALL else reason


def _roughly(points: float) -> str:
    return f"about {max(round(points), 2)} points"


def _in_a_sentence(move: Move, view: SeatView) -> str:
    words = name_choice(move, view)
    return words[0].lower() + words[1:]
