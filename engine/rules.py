"""The three options, and the figures that never change."""

from dataclasses import dataclass

from engine.cards import SUITS, Card
from engine.errors import IllegalError

HAND_SIZE = 10
STOCK_SIZE = 31
KNOCK_LIMIT = 10
DEAD_STOCK = 2
# Both players could take from the pile for ever; this many in a row kills the hand.
PILE_DRAW_LIMIT = 50

GIN_BONUS = 20
BIG_GIN_BONUS = 31
UNDERCUT_BONUS = 10
GAME_BONUS = 100
SHUTOUT_BONUS = 200
BOX_BONUS = 20
TARGETS = (100, 150, 250)


@dataclass(frozen=True, slots=True)
class Rules:
    oklahoma: bool = False
    big_gin: bool = False
    target: int = 100

    def __post_init__(self) -> None:
        if self.target not in TARGETS:
            raise IllegalError("The target must be 100, 150 or 250.")

    def knock_limit(self, upcard: Card) -> int:
        """The highest count that may knock in a hand begun with this upcard. 0 is gin only."""
        if not self.oklahoma:
            return KNOCK_LIMIT
        return 0 if upcard.rank == 0 else upcard.value

    def multiplier(self, upcard: Card) -> int:
        return 2 if self.oklahoma and SUITS[upcard.suit] == "S" else 1
