"""One of your decisions as you faced it, with her cards face down unless they are asked for."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine.cards import Card, Cards
from engine.coach.review import Decision
from engine.hand import Hand as HandState
from engine.hand import Result
from engine.moves import Kind, Move
from engine.narration import NAMES, describe_move, describe_result, name_move
from engine.rules import HAND_SIZE
from engine.seats import Seat
from engine.showdown import Outcome
from engine.table import Phase
from engine.view import SeatView
from games.play.live import her_last_move
from games.play.summary import Names
from games.viewer import Viewer


class Choice(NamedTuple):
    move: Move
    words: str


class Row(NamedTuple):
    words: str
    value: float
    is_yours: bool


@dataclass(frozen=True, repr=False)
class Moment(Viewer):
    shows_hers: bool = False

    @cached_property
    def view(self) -> SeatView:
        return self.state.view(Seat.YOU)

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
        return just_happened(self.positions, self.step, self.names)

    def discards(self) -> list[Card | None]:
        return [move.card for move in self.view.legal_moves() if move.kind is Kind.DISCARD]

    def other_choices(self) -> list[Choice]:
        """Every legal move that is not made by tapping a card."""
        moves = [move for move in self.view.legal_moves() if move.kind is not Kind.DISCARD]
        return [Choice(move, self.words_for(move)) for move in moves]

    def words_for(self, move: Move) -> str:
        return name_move(move, self.state.table)

    def verdict(self, decision: Decision) -> dict[str, object]:
        rows = [
            Row(self.words_for(move), value, move == decision.move)
            for move, value in decision.options
        ]
        return {"decision": decision, "move": self.words_for(decision.move), "rows": rows}


def just_happened(positions: list[HandState], step: int, names: Names = NAMES) -> str:
    """The turn or the draw that led to `step`, naming no card of hers that you could not see."""
    state = positions[step]
    last = state.table.history[-1]
    if last.seat is Seat.YOU:
        told = describe_move(last, positions[step - 1].stock[0])
    else:
        told = her_last_move(state.table, names[Seat.LORETTA])
    return f"{told} {_ending(state.result, names)}" if state.result else told


def _ending(result: Result, names: Names) -> str:
    if result.outcome is Outcome.KNOCK:
        # The move before it has just said who knocked.
        return f"That scored {result.points}."
    return describe_result(result, names)
