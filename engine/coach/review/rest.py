"""What moved a result besides the luck of the cards and your own decisions."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.coach.review.weighing import weigh
from engine.hand import HandState
from engine.moves import STOCK, TAKE
from engine.seats import Seat


class Rest(NamedTuple):
    """Two parts of the rest, in points for you. What they leave is the cards she held."""

    pile: float = 0.0
    """How far her discards that were worth taking raised your prospects, less the same for her."""
    her_decisions: float = 0.0
    """What her moves lost, judged on her own view."""

    @staticmethod
    def total(rests: Iterable[Rest]) -> Rest:
        return Rest(*(round(sum(column), 1) + 0 for column in zip(*rests, strict=True)))


def explain_the_rest(hand: HandState, yours: Seat, pause: Callable[[], None]) -> Rest:
    gifts, her_losses = dict.fromkeys(Seat, 0.0), 0.0
    prospects: dict[Seat, float] = {}
    for position, move in zip(hand.positions(), hand.moves, strict=False):
        pause()
        seat = position.table.turn
        values = weigh(position.view(seat), plays_out=False)
        best = max(values.values())
        # The upcard is nobody's gift, and the luck of the deal allows for it.
        if values.get(TAKE) == best and STOCK in values:
            gifts[seat] += best - prospects.get(seat, values[STOCK])
        if seat is not yours:
            her_losses += best - values[move]
        prospects[seat] = values[move]
    return Rest(round(gifts[yours] - gifts[yours.other], 1) + 0, round(her_losses, 1))
