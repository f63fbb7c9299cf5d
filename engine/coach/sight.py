"""What the player has in front of them, which a reason must not contradict."""

from typing import NamedTuple

from engine.melds import Arrangement


class Sight(NamedTuple):
    shown: Arrangement
    """The cards with gold bars, and those without."""
    from_memory: bool = False
    """The pile and the opponent's pickups are hidden, so a reason names no card of either."""
