"""What a player can do, and its text form."""

from __future__ import annotations

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from engine.cards import Card
from engine.errors import UnreadableError, quoted
from engine.seats import Seat


class Kind(StrEnum):
    PASS = "pass"
    TAKE = "take"
    STOCK = "stock"
    DISCARD = "discard"
    KNOCK = "knock"
    BIG_GIN = "big-gin"


class Move(NamedTuple):
    """A discard or a knock names its card; no other move does. Gin is a knock."""

    kind: Kind
    card: Card | None = None

    @staticmethod
    def parse(text: str) -> Move:
        return _parse(text)

    def __str__(self) -> str:
        return f"{self.kind} {self.card}" if self.card else str(self.kind)


class PublicMove(NamedTuple):
    """A move as both players saw it: a take names its card, and a stock draw does not."""

    seat: Seat
    kind: Kind
    card: Card | None = None

    @property
    def move(self) -> Move:
        return Move(self.kind, None if self.kind is Kind.TAKE else self.card)


PASS = Move(Kind.PASS)
TAKE = Move(Kind.TAKE)
STOCK = Move(Kind.STOCK)
BIG_GIN = Move(Kind.BIG_GIN)


def discard(card: Card) -> Move:
    return Move(Kind.DISCARD, card)


def knock(card: Card) -> Move:
    return Move(Kind.KNOCK, card)


# A hand is rebuilt from its moves' text on every request, and there are only 108 moves.
@lru_cache(maxsize=256)
def _parse(text: str) -> Move:
    match text.lower().split():
        case ["pass" | "take" | "stock" as word]:
            return Move(Kind(word))
        case ["big-gin"] | ["big", "gin"]:
            return BIG_GIN
        case ["discard" | "knock" as word, _]:
            return Move(Kind(word), Card.parse(text.split()[1]))
    raise UnreadableError(
        f"{quoted(text)} is not a move. Moves are pass, take, stock, big-gin, "
        "and discard or knock with a card."
    )
