"""The cards as dealt."""

from __future__ import annotations

from dataclasses import dataclass
from hashlib import sha256
from random import Random

from engine.cards import PACK, Card, Cards, format_cards
from engine.errors import IllegalError
from engine.seats import Seat


@dataclass(frozen=True, slots=True, repr=False)
class Deal:
    """A dealer and a deck: each seat's ten cards, the upcard, then the stock from the top."""

    deck: tuple[Card, ...]
    dealer: Seat

    def __post_init__(self) -> None:
        if len(self.deck) != len(PACK) or len(set(self.deck)) != len(PACK):
            raise IllegalError("A deck holds each of the 52 cards once.")

    @staticmethod
    def shuffled(random: Random, dealer: Seat) -> Deal:
        return Deal(tuple(random.sample(PACK, len(PACK))), dealer)

    @staticmethod
    def from_seed(seed: str, dealer: Seat) -> Deal:
        """Orders the cards by the SHA-256 of "SEED CARD", which any language can repeat."""
        deck = sorted(PACK, key=lambda card: sha256(f"{seed} {card}".encode()).digest())
        return Deal(tuple(deck), dealer)

    def dealt_to(self, seat: Seat) -> tuple[Card, ...]:
        return self.deck[:10] if seat is Seat.FIRST else self.deck[10:20]

    def cards(self, seat: Seat) -> Cards:
        return Cards.of(self.dealt_to(seat))

    @property
    def upcard(self) -> Card:
        return self.deck[20]

    @property
    def stock(self) -> tuple[Card, ...]:
        return self.deck[21:]

    def swapped(self) -> Deal:
        """The same deal with the players in each other's chairs."""
        return Deal(self.deck[10:20] + self.deck[:10] + self.deck[20:], self.dealer.other)

    def with_first(self, seat: Seat) -> Deal:
        """The deal in which the first seat has this seat's cards, and its part as dealer or not."""
        return self if seat is Seat.FIRST else self.swapped()

    def fingerprint(self, salt: str) -> str:
        """The SHA-256 of "SALT DECK". Without the salt it says nothing of the cards."""
        return sha256(f"{salt} {format_cards(self.deck)}".encode()).hexdigest()
