"""An advised move beside an alternative, and the shape of the case made for it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine.arranging import arrange
from engine.cards import Cards
from engine.coach.voice import TO_THE_PLAYER, Voice, listed
from engine.melds import Arrangement
from engine.moves import Move
from engine.view import SeatView


class Sight(NamedTuple):
    """What the player has in front of them, which a reason must not contradict."""

    shown: Arrangement
    """The cards with gold bars, and those without."""
    from_memory: bool = False
    """The pile and the opponent's pickups are hidden, so a reason names no card of either."""


@dataclass(frozen=True)
class Contrast:
    """An advised move, and the one that it is to be set against."""

    view: SeatView
    advised: Move
    other: Move | None
    """None if the advised move is the only legal one."""
    voice: Voice = TO_THE_PLAYER
    sight: Sight | None = None
    """Without one, the hand has sorted itself and nothing is hidden."""
    by_the_rule: bool = False
    """The adviser waits when the waiting rule says so, without weighing that against a knock."""

    @cached_property
    def shown(self) -> Arrangement:
        return self.sight.shown if self.sight else arrange(self.view)

    @property
    def from_memory(self) -> bool:
        return self.sight is not None and self.sight.from_memory

    def recall(self, cards: Cards, unnamed: str) -> str:
        """Cards that went to or came from the pile, unless the player would rather remember."""
        return unnamed if self.from_memory else f"the {listed(cards)}"

    def with_gone(self, dead: Cards) -> str:
        """Opens a sentence about live outs with the dead ones, if a few words will do it."""
        is_plain = 0 < len(dead) < 3 and not dead & self.view.opponent_known
        return f"with the {listed(dead)} gone, " if is_plain and not self.from_memory else ""


class Argument(NamedTuple):
    facts: Iterable[str]
    """What favours the advised move, the most telling first. Empty ones did not apply."""
    doubt: str = ""
    """What speaks against it, which the first fact answers."""
    comfort: str = ""
    """Why it is not as bad as it looks."""
    fine_points: Iterable[str] = ()
    """Too slight to mention beside a fact, but one will do when there is none."""
