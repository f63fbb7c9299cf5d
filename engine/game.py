"""A game: hand points up to the target, then the bonuses."""

from __future__ import annotations

from dataclasses import dataclass

from engine.rules import BOX_BONUS, GAME_BONUS, SHUTOUT_BONUS
from engine.seats import Seat


@dataclass(frozen=True, slots=True)
class SeatTotal:
    """One seat's final total, line by line."""

    points: int
    game_bonus: int
    boxes: int

    @property
    def box_bonus(self) -> int:
        return self.boxes * BOX_BONUS

    @property
    def total(self) -> int:
        return self.points + self.game_bonus + self.box_bonus


@dataclass(frozen=True, slots=True)
class Score:
    """Each seat's hand points and boxes, on the way to the target."""

    target: int
    points: tuple[int, int] = (0, 0)
    boxes: tuple[int, int] = (0, 0)
    """Hands won."""

    def after(self, winner: Seat | None, points: int) -> Score:
        """The score after a hand. A dead hand has no winner and changes nothing."""
        if winner is None:
            return self
        return Score(self.target, _add(self.points, winner, points), _add(self.boxes, winner, 1))

    @property
    def reached_target(self) -> Seat | None:
        """The seat that ended the game, which is not always the one that wins it."""
        return next((seat for seat in Seat if self.points[seat] >= self.target), None)

    @property
    def is_shutout(self) -> bool:
        seat = self.reached_target
        return seat is not None and self.boxes[seat.other] == 0

    def tally(self, seat: Seat) -> SeatTotal:
        bonus = SHUTOUT_BONUS if self.is_shutout else GAME_BONUS
        earned = bonus if seat == self.reached_target else 0
        return SeatTotal(self.points[seat], earned, self.boxes[seat])

    @property
    def winner(self) -> Seat | None:
        """The higher final total; a tie goes to the seat that reached the target."""
        seat = self.reached_target
        if seat is None:
            return None
        return seat if self.tally(seat).total >= self.tally(seat.other).total else seat.other


def next_dealer(dealer: Seat, winner: Seat | None) -> Seat:
    """Gives the next hand's dealer: the winner, or after a dead hand the same again."""
    return dealer if winner is None else winner


def _add(pair: tuple[int, int], seat: Seat, amount: int) -> tuple[int, int]:
    return (pair[0] + amount, pair[1]) if seat == Seat.FIRST else (pair[0], pair[1] + amount)
