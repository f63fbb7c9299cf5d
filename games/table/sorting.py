"""How your cards are laid out: melds first, loose cards last, in two rows for a narrow screen."""

from typing import NamedTuple

from engine.arranging import arrange as arrange
from engine.cards import Card, Cards
from engine.melds import Arrangement, is_set

# Seven cards of 44 px are as many as a 320 px phone has room for.
LONGEST_ROW = 7


class CardPlace(NamedTuple):
    card: Card
    group: str
    """Set, run or loose."""
    ends_group: bool


Rows = tuple[list[CardPlace], list[CardPlace]]


def in_order(arrangement: Arrangement, *, by_suit: bool = False) -> list[list[Card]]:
    """The melds, lowest first, then the loose cards if there are any."""
    melds = sorted((list(meld) for meld in arrangement.melds), key=lambda meld: by_rank(meld[0]))
    loose = sorted(arrangement.loose, key=_by_suit if by_suit else by_rank)
    return [*melds, loose] if loose else melds


def rows(arrangement: Arrangement, *, by_suit: bool = False) -> Rows:
    places = [
        place
        for group in in_order(arrangement, by_suit=by_suit)
        for place in places_of(group, is_meld=group[0] not in arrangement.loose)
    ]
    cut = row_break(places)
    return places[:cut], places[cut:]


def places_of(group: list[Card], *, is_meld: bool) -> list[CardPlace]:
    name = "loose" if not is_meld else "set" if is_set(Cards.of(group)) else "run"
    return [CardPlace(card, name, card == group[-1]) for card in group]


def row_break(places: list[CardPlace]) -> int:
    """The most even break that splits no meld, if one fits."""
    size = len(places)
    clean = [cut for cut, last in enumerate(places, 1) if last.ends_group or last.group == "loose"]
    fitting = [cut for cut in clean if size - LONGEST_ROW <= cut <= LONGEST_ROW]
    return min(fitting, key=lambda cut: (abs(2 * cut - size), cut), default=size // 2)


def by_rank(card: Card) -> tuple[int, int]:
    return card.rank, card.suit


def _by_suit(card: Card) -> tuple[int, int]:
    # Clubs, diamonds, spades, hearts: the colours alternate.
    return (0, 1, 3, 2)[card.suit], card.rank
