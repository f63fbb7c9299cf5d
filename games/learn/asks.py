"""One thing that a lesson asks of the player, and what it says to anything else."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.arranging import arrange
from engine.cards import Card, Cards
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

    @staticmethod
    def read(fields: Mapping[str, Any]) -> "Ask":
        return Ask(tuple(map(Press.parse, fields["right"])), fields["wrong"])

    def word_on(self, press: Press, view: SeatView) -> str:
        """The most particular thing that there is to say about a wrong press."""
        card = press.card
        is_held = card is not None and card in view.cards
        is_melded = is_held and card in _melded(view)
        keys = [str(press), "melded" * is_melded, press.verb] if is_held or not card else []
        word = next(self.wrong[key] for key in [*keys, "else"] if key in self.wrong)
        return word.format(card=card and card.label)


def _melded(view: SeatView) -> Cards:
    return view.cards - arrange(view).loose
