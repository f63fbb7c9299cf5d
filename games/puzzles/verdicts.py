"""What a player is told after a try."""

from typing import NamedTuple

from engine.coach.reasons import CLOSE_CALL
from engine.coach.review import Decision, Grade
from engine.coach.review.reasons import reason_for
from engine.moves import Move
from engine.narration import name_choice
from engine.puzzles import Puzzle
from engine.view import SeatView


class Worth(NamedTuple):
    words: str
    points: float
    is_right: bool
    is_yours: bool
    is_estimate: bool = False


class Verdict(NamedTuple):
    is_right: bool
    best: Move
    summary: str
    reason: str
    worths: list[Worth]
    others: list[Worth]
    """Moves so poor that they were only estimated."""


def on_puzzle(puzzle: Puzzle, move: Move) -> Verdict:
    view, best, is_right = puzzle.view, puzzle.answers[0], move in puzzle.answers
    points = puzzle.played_out | puzzle.estimated

    def worth(one: Move) -> Worth:
        is_estimate = one in puzzle.estimated
        words = name_choice(one, view)
        return Worth(words, points[one], one in puzzle.answers, one == move, is_estimate)

    ranked = sorted(points, key=points.__getitem__, reverse=True)
    shown = [one for one in ranked if one in puzzle.played_out or one == move]
    if is_right:
        summary = _praise(view, move, puzzle.lure, points[move] - points[puzzle.lure])
        reason = _reason(view, puzzle.lure, move) or _about_the_lure(puzzle)
    else:
        summary = _correction(view, best, points[best] - points[move])
        reason = _reason(view, move, best) or _about_the_lure(puzzle)
    others = [worth(one) for one in ranked if one not in shown]
    return Verdict(is_right, best, summary, reason, list(map(worth, shown)), others)


def on_mistake(view: SeatView, decision: Decision, first_move: Move) -> Verdict:
    """`first_move` is the error that was made in play."""
    move, best, is_right = decision.move, decision.best.move, not decision.grade.is_error
    worths = [
        Worth(name_choice(one, view), value, one == best or (is_right and one == move), one == move)
        for one, value in decision.options
    ]
    if not is_right:
        summary, reason = _correction(view, best, decision.loss), decision.reason
    elif decision.grade is Grade.BEST:
        summary, reason = f"{name_choice(move, view)} is best.", _reason(view, first_move, move)
    else:
        summary = f"{name_choice(move, view)} is no mistake, though Master prefers another move."
        reason = _reason(view, first_move, move)
    return Verdict(is_right, best, summary, reason, worths, [])


def _praise(view: SeatView, move: Move, lure: Move, lead: float) -> str:
    tempting = _in_a_sentence(lure, view)
    return f"{name_choice(move, view)}. It is tempting to {tempting}, but that {_costs(lead)}."


def _correction(view: SeatView, best: Move, loss: float) -> str:
    return f"It is better to {_in_a_sentence(best, view)}. Your move {_costs(loss)}."


def _about_the_lure(puzzle: Puzzle) -> str:
    """For when no one fact parts the player's move from the one that it is set against."""
    return _reason(puzzle.view, puzzle.lure, puzzle.answers[0])


def _reason(view: SeatView, worse: Move, better: Move) -> str:
    reason = reason_for(view, worse, better) if worse != better else CLOSE_CALL
    return "" if reason == CLOSE_CALL else reason


def _costs(points: float) -> str:
    return f"costs about {max(round(points), 2)} points"


def _in_a_sentence(move: Move, view: SeatView) -> str:
    words = name_choice(move, view)
    return words[0].lower() + words[1:]
