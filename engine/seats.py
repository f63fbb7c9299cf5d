"""The two sides of the table."""

from enum import IntEnum


class Seat(IntEnum):
    """Indexes every pair in the engine: cards, scores, boxes."""

    YOU = 0
    LORETTA = 1

    @property
    def other(self) -> "Seat":
        return _OTHER[self]

    @property
    def label(self) -> str:
        return self.name.title()


_OTHER = (Seat.LORETTA, Seat.YOU)
