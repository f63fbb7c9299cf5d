"""The two sides of the table."""

from enum import IntEnum


class Seat(IntEnum):
    """Indexes every pair in the engine: cards, scores, boxes."""

    YOU = 0
    LORETTA = 1
    # The same two places, where it is not known who is looking.
    FIRST = 0
    SECOND = 1

    @property
    def other(self) -> "Seat":
        return _OTHER[self]

    def seen_from(self, viewer: "Seat") -> "Seat":
        """Which seat this is when the table is turned so that `viewer` is YOU, or turned back."""
        return self if viewer is Seat.FIRST else self.other

    @property
    def label(self) -> str:
        return self.name.title()


_OTHER = (Seat.LORETTA, Seat.YOU)
