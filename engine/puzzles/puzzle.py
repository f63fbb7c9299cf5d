"""One puzzle, and its line in the collection."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine.moves import Move
from engine.puzzles.themes import Theme
from engine.record import parse_record
from engine.seats import Seat
from engine.view import SeatView


class Confirmation(NamedTuple):
    """What the lure lost on fresh playouts."""

    playouts: int
    loss: float
    error: float
    """The standard error."""


@dataclass(frozen=True, repr=False)
class Puzzle:
    number: int
    """Its place in the collection, from 1. Players' records name it, so it never changes."""
    source: int
    """Which of the mined deals it came from."""
    theme: Theme
    record: str
    """A deal record whose moves stop at your decision."""
    answers: tuple[Move, ...]
    """Every move that playouts could not tell from the best, best first."""
    lure: Move
    fools: tuple[str, ...]
    """The players who get it wrong."""
    worths: dict[Move, float]
    """The points that each legal move brought in playouts, best first."""
    confirmed: Confirmation

    @cached_property
    def view(self) -> SeatView:
        return parse_record(self.record).view(Seat.FIRST)

    @property
    def lure_loss(self) -> float:
        return self.worths[self.answers[0]] - self.worths[self.lure]

    def as_line(self) -> str:
        return json.dumps(
            {
                "number": self.number,
                "source": self.source,
                "theme": self.theme,
                "record": self.record,
                "answers": list(map(str, self.answers)),
                "lure": str(self.lure),
                "fools": self.fools,
                "worths": {str(move): points for move, points in self.worths.items()},
                "confirmed": self.confirmed._asdict(),
            }
        )

    @staticmethod
    def from_line(line: str) -> "Puzzle":
        data = json.loads(line)
        return Puzzle(
            number=data["number"],
            source=data["source"],
            theme=Theme(data["theme"]),
            record=data["record"],
            answers=tuple(map(Move.parse, data["answers"])),
            lure=Move.parse(data["lure"]),
            fools=tuple(data["fools"]),
            worths={Move.parse(text): points for text, points in data["worths"].items()},
            confirmed=Confirmation(**data["confirmed"]),
        )
