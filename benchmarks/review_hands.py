"""Seeded hands for the review's benchmarks and for fitting its corrections."""

from collections.abc import Iterator
from random import Random

from engine.deal import Deal
from engine.hand import HandState
from engine.lab.arena import play_hand
from engine.lab.players import BUILT_IN
from engine.lab.protocol import Player
from engine.loretta import Level
from engine.rules import Rules
from engine.seats import Seat
from engine.view import SeatView

STRONG = (Level.MASTER, Level.EXPERT)
# A hand's positions all share one result, so taking more of them would add little but time.
SHARE_OF_POSITIONS = 0.25


def player(name: str) -> Player:
    if name == "random":
        random = Random(0)
        return lambda view: random.choice(view.legal_moves())
    return BUILT_IN[name]


def played(you: str, loretta: str, seed: str, hands: int) -> Iterator[HandState]:
    players = player(you), player(loretta)
    for number in range(hands):
        deal = Deal.from_seed(f"{seed} {number}", Seat(number % 2))
        yield play_hand(HandState.start(deal, Rules()), players, (0, 0))


def points(hand: HandState, seat: Seat = Seat.FIRST) -> int:
    assert hand.result is not None
    return hand.result.points_for(seat)


def sampled_views(level: Level, seed: str, hands: int) -> Iterator[tuple[SeatView, int]]:
    """Decisions of both seats when `level` plays herself, each with that seat's real result."""
    random = Random(seed)
    for hand in played(level, level, f"{seed} {level}", hands):
        for position in hand.positions():
            if position.result is None and random.random() < SHARE_OF_POSITIONS:
                seat = position.table.turn
                yield position.view(seat), points(hand, seat)
