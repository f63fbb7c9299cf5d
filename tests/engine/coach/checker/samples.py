"""Seeded hints and errors, each with what its player had on the screen."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from engine.arranging import arrange
from engine.coach.hint import hint
from engine.coach.reasons.contrast import Sight
from engine.deal import Deal
from engine.hand import HandState
from engine.loretta import Level, choose
from engine.rules import Rules
from engine.seats import Seat
from engine.view import SeatView
from games.table.own_order import Order, barred
from games.table.sorting import in_order
from tests.engine.coach.checker.scene import Scene
from tests.engine.coach.checker.verdict import Verdict, verdict_on

STUDENTS = (Level.EASY, Level.STANDARD, Level.EXPERT)


class Sample(NamedTuple):
    scene: Scene
    reason: str
    from_memory: bool = False

    def verdict(self) -> Verdict:
        return verdict_on(self.reason, self.scene, from_memory=self.from_memory)


def hands(seed: str, students: tuple[Level, ...] = STUDENTS) -> Iterator[HandState]:
    """Each student in turn against Expert, a third of the time under Oklahoma or with big gin."""
    random = Random(seed)
    for number in count():
        rules = Rules(random.random() < 1 / 3, random.random() < 1 / 3)
        hand = HandState.start(Deal.shuffled(random, random.choice(list(Seat))), rules)
        levels = students[number % len(students)], Level.EXPERT
        while hand.result is None:
            seat = hand.table.turn
            hand = hand.play(choose(levels[seat], hand.view(seat)))
        yield hand


def your_turns(hand: HandState) -> Iterator[HandState]:
    return (at for at in hand.positions() if at.table.turn is Seat.FIRST and not at.result)


def hints(seed: str) -> Iterator[Sample]:
    """A quarter are asked for from memory, and a quarter with the cards in the player's order."""
    random = Random(seed)
    for hand in hands(seed):
        for position in your_turns(hand):
            view = position.view(Seat.FIRST)
            shown = barred(_own_order(view, random), view) if random.random() < 0.25 else None
            yield hinted(view, Sight(shown or arrange(view), random.random() < 0.25))


def hinted(view: SeatView, sight: Sight) -> Sample:
    advice = hint(view, sight=sight)
    scene = Scene(view, advice.move, advice.instead_of, sight.shown)
    return Sample(scene, advice.reason, sight.from_memory)


def _own_order(view: SeatView, random: Random) -> Order:
    """Sorted, and then a card or two dragged anywhere."""
    line = [card for group in in_order(arrange(view)) for card in group]
    for _ in range(random.randint(1, 2)):
        line.insert(random.randrange(len(line)), line.pop(random.randrange(len(line))))
    return Order(len(view.table.history), tuple(line[:5]), tuple(line[5:]))
