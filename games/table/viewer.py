"""Steps through a hand with every card face up. For hands that hide nothing any more."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.http import HttpRequest

from engine.cards import Card
from engine.hand import HandState, positions_in
from engine.melds import deadwood
from engine.narration import describe_ending, describe_move
from engine.rules import HAND_SIZE
from engine.seats import Seat
from games.support.charts import Chart, Series
from games.table.summary import Names, Spread, spreads, summary

# A longer hand's chart skips moves. No hand against Loretta comes near it.
MAX_CHARTED = 150


@dataclass(frozen=True, repr=False)
class Viewer:
    positions: Sequence[HandState]
    """The hand as dealt, then after each move."""
    step: int
    seat: Seat
    """Whose cards are nearest."""
    names: Names

    @cached_property
    def state(self) -> HandState:
        return self.positions[self.step]

    @property
    def last_step(self) -> int:
        return len(self.positions) - 1

    @property
    def pile_top(self) -> Card | None:
        pile = self.state.table.pile
        return pile[-1] if pile else None

    @property
    def winner(self) -> str:
        result = self.state.result
        return "" if result is None or result.winner is None else self.names[result.winner]

    def spreads(self) -> list[Spread]:
        return spreads(self.state, self.seat, self.names, marked=self._drawn())

    def summary(self) -> dict[str, object] | None:
        return summary(self.state, self.seat, self.names) if self.state.result else None

    def caption(self) -> str:
        state = self.state
        if self.step == 0:
            dealer, upcard = self.names[state.deal.dealer], state.deal.upcard
            return f"{dealer} dealt. The upcard is the {upcard.label}."
        event = state.table.history[-1]
        if state.result:
            return describe_ending(event, state.result, self.names)
        return describe_move(event, self.positions[self.step - 1].stock[0], self.names)

    def chart(self) -> Chart:
        steps = range(0, len(self.positions), 1 + self.last_step // MAX_CHARTED)
        return Chart(
            title="Both counts, move by move",
            axis="Move",
            labels=[str(step) for step in steps],
            lines=[
                Series(self.names[seat], [self._count(seat, step) for step in steps])
                for seat in (self.seat, self.seat.other)
            ],
            cursor=self.step // steps.step,
        )

    def _drawn(self) -> list[Card]:
        before = self.positions[max(self.step - 1, 0)]
        return [card for seat in Seat for card in self.state.cards[seat] - before.cards[seat]]

    def _count(self, seat: Seat, step: int) -> int:
        """Gives a seat's count at a step. A drawn card waits for the discard, or it would spike."""
        position = self.positions[step]
        if len(position.cards[seat]) > HAND_SIZE and not position.result:
            position = self.positions[step - 1]
        return deadwood(position.cards[seat])


def viewer(request: HttpRequest, state: HandState, seat: Seat, names: Names) -> Viewer:
    """The viewer at the request's `?step=`, brought within the hand."""
    positions = positions_in(state.deal, state.table.rules, tuple(state.moves))
    step = request.GET.get("step", "")[:6]
    within = min(int(step), len(positions) - 1) if step.isdecimal() else 0
    return Viewer(positions, within, seat, names)
