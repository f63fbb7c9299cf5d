"""One decision, judged on the seat's view and nothing else."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.coach.hint import ADVISER
from engine.coach.reasons import Contrast, explain
from engine.coach.review.faults import Fault, fault_of
from engine.coach.review.grades import MIN_LOSS, Grade, grade_of
from engine.coach.review.master import REVIEWER
from engine.coach.review.weighing import is_gin, weigh
from engine.errors import IllegalError
from engine.moves import Kind, Move
from engine.view import SeatView

OPTIONS_SHOWN = 3
# In characters. Unlike the table, the page has room for a second fact.
ROOM = 240
OBVIOUS = "obvious"
EXCUSED = "excused"
"""Its loss would be an error's, but Hint does no better or Master does the same at this score."""


class Option(NamedTuple):
    move: Move
    value: float
    """The points it is expected to bring in this hand, to a tenth."""


@dataclass(frozen=True, slots=True)
class Decision:
    step: int
    """How many moves, by either seat, came before it."""
    move: Move
    options: tuple[Option, ...]
    """The best few, best first, and then `move` if it is not among them."""
    loss: float
    grade: Grade
    left_out: str = ""
    """Why accuracy does not count it, if it does not: "forced", `OBVIOUS` or `EXCUSED`."""
    backed_by: str = ""
    """Who would have made the same move, if either would: "Hint" or "Master"."""
    fault: Fault | None = None
    reason: str = ""
    hint: Option | None = None
    """What Hint would have said. A review by the first method did not keep it."""

    @property
    def best(self) -> Option:
        return self.options[0]


def judge(view: SeatView, move: Move) -> Decision:
    """Grades a move against every other that was legal."""
    if move not in view.legal_moves():
        raise IllegalError(f"{move} is not a legal move in this position.")
    hinted = ADVISER.choose(view)
    ranked = _ranked(view, move, hinted)
    by_move = {option.move: option for option in ranked}
    best, played, hint = ranked[0], by_move[move], by_move[hinted]
    loss, backed_by = round(best.value - played.value, 1), _backer(view, move, hinted)
    grade, left_out = _grade(view, move, best.move, loss), _why_left_out(view, move, ranked)
    if grade.is_error and (backed_by or played.value >= hint.value):
        grade, left_out = Grade.FINE, EXCUSED
    return Decision(
        step=len(view.table.history),
        move=move,
        options=tuple(dict.fromkeys([*ranked[:OPTIONS_SHOWN], played])),
        loss=loss,
        grade=grade,
        left_out=left_out,
        backed_by=backed_by,
        fault=fault_of(view, move, best.move) if grade.is_error else None,
        reason=reason_for(view, move, best.move) if grade.is_error else "",
        hint=hint,
    )


def reason_for(view: SeatView, move: Move, best: Move) -> str:
    """Says why `best` was better than `move`, from facts that the player could see."""
    return explain(Contrast(view, best, move), ROOM)


def _ranked(view: SeatView, move: Move, hinted: Move) -> list[Option]:
    """Lists the options, best first. Among equals, the move made leads, and then Hint's."""
    options = [Option(other, round(value, 1) + 0) for other, value in weigh(view).items()]
    return sorted(options, key=lambda one: (-one.value, one.move != move, one.move != hinted))


def _grade(view: SeatView, move: Move, best: Move, loss: float) -> Grade:
    loss /= view.table.multiplier
    # Training never passes up gin, so the evaluator can only guess what that costs.
    if is_gin(view, best) and not is_gin(view, move):
        loss = max(loss, MIN_LOSS[Grade.MISTAKE])
    return grade_of(loss)


def _backer(view: SeatView, move: Move, hinted: Move) -> str:
    """Names who would make this move too: Hint by the waiting rule, or Master for the score."""
    if move == hinted:
        return "Hint"
    return "Master" if move == REVIEWER.choose(view) else ""


def _why_left_out(view: SeatView, move: Move, ranked: list[Option]) -> str:
    if len(ranked) == 1:
        return "forced"
    best, second, worst = ranked[0], ranked[1], ranked[-1]
    margin = (best.value - second.value) / view.table.multiplier
    stands_out = margin >= MIN_LOSS[Grade.MISTAKE] and _is_natural(view, move)
    is_plain = stands_out or best.value == worst.value or is_gin(view, move)
    return OBVIOUS if move == best.move and is_plain else ""


def _is_natural(view: SeatView, move: Move) -> bool:
    """Whether it is a draw, or goes for the lowest count and knocks if that is allowed."""
    if move.card is None:
        return True
    counts = view.discard_counts()
    count, knocks = counts[move.card], move.kind is Kind.KNOCK
    return count == min(counts.values()) and knocks == (count <= view.table.knock_limit)
