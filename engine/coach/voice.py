"""Who a hint speaks of, and how it names cards."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.cards import Card


@dataclass(frozen=True, slots=True)
class Voice:
    """The player being advised and the opponent. Reasons use no verb that must agree with these."""

    player: str = "you"
    opponent: str = "she"

    @property
    def players(self) -> str:
        """The possessive: "your" or "Pallas’s"."""
        return "your" if self.player == "you" else f"{self.player}’s"


TO_THE_PLAYER = Voice()


def listed(cards: Iterable[Card], last_word: str = "and") -> str:
    *others, last = (card.label for card in cards)
    return f"{', '.join(others)} {last_word} {last}" if others else last


def live_cards(number: int) -> str:
    return f"{number or 'no'} live card{'s' if number > 1 else ''}"
