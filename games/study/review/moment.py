"""One of your decisions as you faced it, with her cards face down unless they are asked for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine.cards import Card, Cards
from engine.coach.review import Decision, Grade
from engine.coach.review.decisions import EXCUSED, reason_for
from engine.coach.review.grades import grade_of
from engine.hand import HandState, Result
from engine.moves import Kind, Move
from engine.narration import describe_move, describe_result, name_choice
from engine.rules import HAND_SIZE
from engine.seats import Seat
from engine.showdown import Outcome
from engine.table import Phase
from engine.view import SeatView
from games.table.live import opponents_last_move
from games.table.summary import Names
from games.table.viewer import Viewer


class Choice(NamedTuple):
    move: Move
    words: str


class OptionRow(NamedTuple):
    words: str
    value: float
    is_yours: bool
    is_hinted: bool = False


@dataclass(frozen=True, repr=False)
class Moment(Viewer):
    shows_hers: bool = False

    @cached_property
    def view(self) -> SeatView:
        return self.state.view(self.seat)

    @property
    def her_pickups(self) -> Cards:
        return self.view.opponent_known

    @property
    def her_backs(self) -> range:
        return range(HAND_SIZE - len(self.her_pickups))

    @property
    def is_discard(self) -> bool:
        return self.state.table.phase is Phase.DISCARD

    def caption(self) -> str:
        if self.step == 0:
            return super().caption()
        return just_happened(self.positions, self.step, self.seat, self.names)

    def discards(self) -> list[Card | None]:
        return [move.card for move in self.view.legal_moves() if move.kind is Kind.DISCARD]

    def other_choices(self) -> list[Choice]:
        """Every legal move that is not made by tapping a card."""
        moves = [move for move in self.view.legal_moves() if move.kind is not Kind.DISCARD]
        return [Choice(move, self.words_for(move)) for move in moves]

    def words_for(self, move: Move) -> str:
        return name_choice(move, self.view)

    def verdict(self, decision: Decision) -> dict[str, object]:
        is_excused = self._is_excused(decision)
        explains = is_excused and decision.backed_by != "Master"
        return {
            "decision": decision,
            "move": self.words_for(decision.move),
            "better": self.words_for(decision.best.move) if decision.loss else "",
            "marks": _marks(decision),
            "rows": self._rows(decision),
            "is_excused": is_excused,
            "reason": reason_for(self.view, decision.move, decision.best.move)
            if explains
            else decision.reason,
        }

    def _is_excused(self, decision: Decision) -> bool:
        """Whether a costly move was let off. The first method graded it fine, with no mark."""
        earned = grade_of(decision.loss / self.state.table.multiplier)
        return decision.left_out == EXCUSED or (decision.grade is Grade.FINE and earned.is_error)

    def _rows(self, decision: Decision) -> list[OptionRow]:
        hint = decision.hint
        options = dict([*decision.options, *([hint] if hint else [])])
        return [
            OptionRow(self.words_for(move), value, move == decision.move, (move, value) == hint)
            for move, value in sorted(options.items(), key=lambda option: -option[1])
        ]


def _marks(decision: Decision) -> dict[str, Card | Kind]:
    """What to point at on the cloth, a card or else a kind of move: yours, and any better."""
    moves = {"played": decision.move, "better": decision.best.move} if decision.loss else {}
    marks = {name: move.card or move.kind for name, move in moves.items()}
    # A knock and a discard may name the same card, which then tells nothing.
    return marks if len(set(marks.values())) == 2 else {}


def just_happened(positions: Sequence[HandState], step: int, seat: Seat, names: Names) -> str:
    """The turn or the draw that led to `step`, naming no card of hers that you could not see."""
    state = positions[step]
    last = state.table.history[-1]
    if last.seat is seat:
        told = describe_move(last, positions[step - 1].stock[0], names)
    else:
        told = opponents_last_move(state.table, seat, names[seat.other])
    return f"{told} {_ending(state.result, names)}" if state.result else told


def _ending(result: Result, names: Names) -> str:
    if result.outcome is Outcome.KNOCK:
        # The move before it has just said who knocked.
        return f"That scored {result.points}."
    return describe_result(result, names)
