"""A mark for each hand: above par, level with it, or below. It tells nothing of who won."""

from collections.abc import Iterable
from typing import NamedTuple


class Mark(NamedTuple):
    name: str
    words: str
    sign: str
    emoji: str
    """For a message. Like the sign, it is told from the others by its shape."""


ABOVE = Mark("above", "above par", "▲", "⬆️")
LEVEL = Mark("level", "level with par", "=", "➡️")
BELOW = Mark("below", "below par", "▼", "⬇️")


def marks(margins: Iterable[int], par: Iterable[int]) -> list[Mark]:
    return [
        ABOVE if yours > hers else BELOW if yours < hers else LEVEL
        for yours, hers in zip(margins, par, strict=True)
    ]
