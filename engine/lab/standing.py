"""What a match has shown so far. Every figure is from the first player's side."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt

from engine.hand import Result
from engine.seats import Seat
from engine.showdown import Outcome

_Z_95 = 1.96


@dataclass(slots=True)
class ArenaStanding:
    pairs: Counter[int] = field(default_factory=Counter)
    """How many pairs of mirrored games gave 0, 1 and 2 wins."""
    won: Counter[Outcome] = field(default_factory=Counter)
    lost: Counter[Outcome] = field(default_factory=Counter)
    dead: int = 0
    points: int = 0
    """Hand points won, less those conceded."""

    def record(self, result: Result, seat: Seat) -> None:
        """Counts a hand in which the first player had `seat`."""
        self.points += result.points_for(seat)
        if result.winner is None:
            self.dead += 1
        else:
            (self.won if result.winner is seat else self.lost)[result.outcome] += 1

    def add(self, other: "ArenaStanding") -> None:
        self.pairs += other.pairs
        self.won += other.won
        self.lost += other.lost
        self.dead += other.dead
        self.points += other.points

    @property
    def games(self) -> int:
        return 2 * self.pairs.total()

    @property
    def hands(self) -> int:
        return self.won.total() + self.lost.total() + self.dead

    @property
    def share(self) -> float:
        return (self.pairs[1] + 2 * self.pairs[2]) / self.games

    @property
    def points_per_hand(self) -> float:
        return self.points / self.hands

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the share."""
        share, pull = self.share, _Z_95**2 / self._independent_games()
        middle = (share + pull / 2) / (1 + pull)
        reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        return max(0.0, middle - reach), min(1.0, middle + reach)

    def _independent_games(self) -> float:
        """Estimates how many independent games these are worth, since a pair shares its cards."""
        share, pairs = self.share, self.pairs.total()
        spread = sum(count * (wins / 2 - share) ** 2 for wins, count in self.pairs.items()) / pairs
        return pairs * share * (1 - share) / spread if spread else self.games
