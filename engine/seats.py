"""The two sides of the table."""

from enum import IntEnum

YOU, LORETTA = NAMES = ("You", "Loretta")
"""What a deal record, and a game against Loretta, call the first seat and the second."""


class Seat(IntEnum):
    """A side. It indexes every pair: cards, scores, boxes and names."""

    FIRST = 0
    SECOND = 1
    # For programs that speak as a deal record does. Our own code may not use these.
    YOU = 0
    LORETTA = 1

    @property
    def other(self) -> "Seat":
        return _OTHER[self]


_OTHER = (Seat.SECOND, Seat.FIRST)
