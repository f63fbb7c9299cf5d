"""One thing that a lesson asks of the player, and what it says to anything else."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.arranging import arrange
from engine.cards import Card
from engine.moves import Move
from engine.view import SeatView


class Press(NamedTuple):
    """A move, or a tap on something that is only being looked at."""

    verb: str
    card: Card | None = None

    @staticmethod
    def of(move: Move) -> "Press":
        return Press(move.kind.value, move.card)

    @staticmethod
    def parse(text: str) -> "Press":
        verb, _, card = text.partition(" ")
        return Press(verb, Card.parse(card) if card else None)

    def __str__(self) -> str:
        return f"{self.verb} {self.card}" if self.card else self.verb


@dataclass(frozen=True)
class Ask:
    right: tuple[Press, ...]
    wrong: Mapping[str, str]
    """By the press itself, by "melded" for a card in a meld, by its verb, or by "else"."""
    is_guided: bool = False
    """It is not what the lesson is about, so a wrong move is put right, and misses no goal."""
    hint: str = ""
    """Why the first right move is right, where Expert would make none of them."""

    @staticmethod
    def read(fields: Mapping[str, Any]) -> "Ask":
        right = tuple(map(Press.parse, fields["right"]))
        return Ask(right, fields["wrong"], fields.get("is_guided", False), fields.get("hint", ""))

    def word_on(self, press: Press, view: SeatView) -> str:
        """The most particular thing that there is to say about a wrong press."""
        word = next(self.wrong[key] for key in [*_keys(press, view), "else"] if key in self.wrong)
        return word.format(card=press.card and press.card.label)


def _keys(press: Press, view: SeatView) -> list[str]:
    if press.card is None:
        return [press.verb]
    if press.card not in view.cards:
        return []
    is_loose = press.card in arrange(view).loose
    return [str(press), press.verb] if is_loose else [str(press), "melded", press.verb]
