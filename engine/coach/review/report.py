"""The review of a whole hand, and the totals of any number of hands."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from engine.coach.review.decisions import Decision, judge
from engine.coach.review.grades import accuracy
from engine.coach.review.luck import luck_of_the_deal, luck_of_the_draws
from engine.coach.review.rest import Rest, explain_the_rest
from engine.errors import IllegalError
from engine.hand import HandState
from engine.seats import Seat

TURNING_POINTS = 3
MIN_SWING = 5.0


class Tally(NamedTuple):
    """The totals of a review. `deal`, `draws`, `decisions` and `rest` add up to `result`."""

    result: int = 0
    deal: float = 0.0
    draws: float = 0.0
    decisions: float = 0.0
    counted: int = 0
    """How many decisions were not forced, obvious or excused."""
    lost: float = 0.0
    """What those lost, before any doubling."""

    @staticmethod
    def total(tallies: Iterable[Tally]) -> Tally:
        return Tally(*(round(sum(column), 2) for column in zip(*tallies, strict=True)))

    @property
    def luck(self) -> float:
        return round(self.deal + self.draws, 1)

    @property
    def rest(self) -> float:
        """Her play, and what neither seat could see coming."""
        return round(self.result - self.luck - self.decisions, 1) + 0

    @property
    def accuracy(self) -> float:
        return accuracy(self.lost, self.counted)

    def parts(self, rest: Rest | None = None) -> dict[str, float]:
        """Splits the result into named parts. Given `rest`, that is split further."""
        cards = {"The deal": self.deal, "The draws": self.draws}
        if rest is None:
            return {**cards, "Your decisions": self.decisions, "The rest": self.rest}
        return {
            **cards,
            "The pile": rest.pile,
            "Your decisions": self.decisions,
            "Her decisions": rest.her_decisions,
            "The cards she held": self.held(rest),
        }

    def held(self, rest: Rest) -> float:
        """How the two hidden hands happened to meet: all that is not otherwise explained."""
        return round(self.rest - sum(rest), 1) + 0


@dataclass(frozen=True, slots=True)
class HandReview:
    decisions: tuple[Decision, ...]
    tally: Tally
    rest: Rest | None = None
    """A review by the first method did not look into it."""

    @property
    def expected(self) -> list[float]:
        """Your expected result as you faced each decision, and last the real one."""
        return [*(decision.best.value for decision in self.decisions), self.tally.result]

    def turning_points(self) -> dict[int, float]:
        """The largest swings in `expected`, in order, each by the index where it lands."""
        line = self.expected
        swings = {index: line[index] - line[index - 1] for index in range(1, len(line))}
        largest = sorted(swings, key=lambda index: -abs(swings[index]))[:TURNING_POINTS]
        return {at: swings[at] for at in sorted(largest) if abs(swings[at]) >= MIN_SWING}


def review_hand(
    hand: HandState,
    seat: Seat,
    scores: tuple[int, int] = (0, 0),
    pause: Callable[[], None] = lambda: None,
) -> HandReview:
    """Reviews one seat's play. `scores` are the game's when the hand was dealt.

    It calls `pause` before each small piece of the work, so that a caller can let other work by.
    """
    if hand.result is None:
        raise IllegalError("This hand is not over, and only a finished hand can be reviewed.")
    decisions = []
    for position, move in zip(hand.positions(), hand.moves, strict=False):
        if position.table.turn is seat:
            pause()
            decisions.append(judge(position.view(seat, scores), move))
    counted = [decision.loss for decision in decisions if not decision.left_out]
    tally = Tally(
        result=hand.result.points_for(seat),
        deal=round(luck_of_the_deal(hand, seat), 1),
        draws=round(luck_of_the_draws(hand, seat, pause), 1),
        decisions=round(0 - sum(decision.loss for decision in decisions), 1),
        counted=len(counted),
        lost=round(sum(counted) / hand.table.multiplier, 2),
    )
    return HandReview(tuple(decisions), tally, explain_the_rest(hand, seat, pause))
