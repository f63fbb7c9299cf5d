"""A card, a set of cards, and their text forms."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from engine.errors import IllegalError, UnreadableError, quoted
from engine.notation import RANK_NAMES, RANKS, SUIT_NAMES, SUIT_SYMBOLS, plain, respell
from engine.notation import SUITS as SUITS


class Card(int):
    """0 to 51: thirteen clubs from the ace up, then diamonds, hearts and spades."""

    __slots__ = ()

    @staticmethod
    def of(rank: int, suit: int) -> Card:
        return PACK[suit * 13 + rank]

    @staticmethod
    def parse(text: str) -> Card:
        card = _BY_CODE.get(text)
        if card is None:
            card = _BY_CODE.get(respell(plain(text)).strip())
        if card is None:
            raise UnreadableError(f"{quoted(text)} is not a card. Cards look like 7H, TD or Q♠.")
        return card

    @property
    def rank(self) -> int:
        """0 for an ace to 12 for a king."""
        return self % 13

    @property
    def suit(self) -> int:
        return self // 13

    @property
    def value(self) -> int:
        return min(self % 13 + 1, 10)

    @property
    def label(self) -> str:
        """As players see it: 10♦."""
        return RANKS[self.rank].replace("T", "10") + SUIT_SYMBOLS[self.suit]

    @property
    def name(self) -> str:
        """As it is spoken: ten of diamonds."""
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"

    def __bool__(self) -> bool:
        # The ace of clubs is 0, and must not read as "no card".
        return True

    def __repr__(self) -> str:
        return RANKS[self % 13] + SUITS[self // 13]


PACK = tuple(Card(index) for index in range(52))
_BY_CODE = {str(card): card for card in PACK}
_PUNCTUATION = re.compile(r"""[][(){}<>"'|/\\;:.+*_`~=&·•-]+|and""", re.IGNORECASE)


def split_words(text: str) -> list[str]:
    return re.findall(r"[^\s,]+", text)


def split_cards(respelt: str) -> list[str]:
    """The words that should be cards: all but the punctuation between them."""
    return [word for word in split_words(respelt) if not _PUNCTUATION.fullmatch(word)]


def parse_cards(text: str) -> tuple[Card, ...]:
    """Cards in the order written, in any notation that `engine.notation` knows."""
    try:
        # A stored deck is read on every move, and is in codes already.
        return tuple(map(_BY_CODE.__getitem__, text.split()))
    except KeyError:
        return tuple(map(Card.parse, split_cards(respell(" ".join(plain(text).split())))))


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


@dataclass(frozen=True, slots=True)
class Cards:
    """A set of cards. Bit `n` of the mask is `Card(n)`, so each suit is thirteen bits."""

    mask: int = 0

    @staticmethod
    def of(cards: Iterable[Card]) -> Cards:
        mask = 0
        for card in cards:
            if mask >> card & 1:
                raise IllegalError(f"{card} is there twice.")
            mask |= 1 << card
        return Cards(mask)

    @staticmethod
    def parse(text: str) -> Cards:
        return Cards.of(parse_cards(text))

    @property
    def value(self) -> int:
        return sum(card.value for card in self)

    def plus(self, card: Card) -> Cards:
        return Cards(self.mask | 1 << card)

    def minus(self, card: Card) -> Cards:
        return Cards(self.mask & ~(1 << card))

    def __or__(self, other: Cards) -> Cards:
        return Cards(self.mask | other.mask)

    def __and__(self, other: Cards) -> Cards:
        return Cards(self.mask & other.mask)

    def __sub__(self, other: Cards) -> Cards:
        return Cards(self.mask & ~other.mask)

    def __contains__(self, card: Card) -> bool:
        return bool(self.mask >> card & 1)

    def __len__(self) -> int:
        return self.mask.bit_count()

    def __iter__(self) -> Iterator[Card]:
        mask = self.mask
        while mask:
            lowest = mask & -mask
            yield PACK[lowest.bit_length() - 1]
            mask ^= lowest

    def __repr__(self) -> str:
        return format_cards(self)


ALL_CARDS = Cards.of(PACK)
