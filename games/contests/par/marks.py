"""A mark for each hand: above par, level with it, or below. It tells nothing of who won."""

from collections.abc import Iterable
from typing import NamedTuple

from games.models import Hand


class ParMark(NamedTuple):
    name: str
    words: str
    sign: str
    emoji: str
    """For a message. Like the sign, it is told from the others by its shape."""


ABOVE = ParMark("above", "above par", "▲", "⬆️")
LEVEL = ParMark("level", "level with par", "=", "➡️")
BELOW = ParMark("below", "below par", "▼", "⬇️")


def marks(hands: Iterable[Hand], par: Iterable[int]) -> list[ParMark]:
    return [
        ABOVE if yours > hers else BELOW if yours < hers else LEVEL
        for yours, hers in zip((hand.solo_margin for hand in hands), par, strict=True)
    ]
