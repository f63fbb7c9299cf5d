"""Who a reason speaks of, and how it names cards."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.cards import Card, Cards

# More than this are counted: a longer list is not read, and does not fit on a phone.
MAX_NAMED = 4


@dataclass(frozen=True, slots=True)
class Voice:
    """The player being advised and the opponent, who is only ever the subject of a verb."""

    player: str = "you"
    opponent: str = "she"

    @property
    def players(self) -> str:
        """The possessive: "your" or "Pallas’s"."""
        return "your" if self.player == "you" else f"{self.player}’s"

    @property
    def player_has(self) -> str:
        return "you have" if self.player == "you" else f"{self.player} has"


TO_THE_PLAYER = Voice()


def listed(cards: Iterable[Card], last_word: str = "and") -> str:
    *others, last = (card.label for card in cards)
    return f"{', '.join(others)} {last_word} {last}" if others else last


def counted(number: int, thing: str) -> str:
    return f"{number or 'no'} {thing}{'s' if number > 1 else ''}"


def live_cards(number: int) -> str:
    return counted(number, "live card")


def any_of(outs: Cards) -> str:
    """As in "the 7♣ or 10♣", "5 live cards" or "no live card"."""
    if not 0 < len(outs) <= MAX_NAMED:
        return live_cards(len(outs))
    return f"the {listed(sorted(outs, key=lambda card: card.rank), 'or')}"


def throwing_leaves(card: Card, what: str, rival: Card, figure: int) -> str:
    against = f"against {figure or 'none'} for the {rival.label}"
    return f"throwing the {card.label} leaves {what}, {against}"
