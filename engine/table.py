"""Everything both players can see, and whose turn it is to do what."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from engine.cards import Card, Cards
from engine.errors import IllegalError
from engine.moves import PASS, STOCK, TAKE, Kind, Move, PublicMove
from engine.rules import DEAD_STOCK, PILE_DRAW_LIMIT, STOCK_SIZE, Rules
from engine.seats import Seat


class Phase(StrEnum):
    UPCARD = "upcard"
    DRAW = "draw"
    DISCARD = "discard"
    OVER = "over"


class Table(NamedTuple):
    """The public state of a hand, with every move so far."""

    rules: Rules
    dealer: Seat
    upcard: Card
    turn: Seat
    phase: Phase
    pile: tuple[Card, ...]
    """Oldest first, so the last card is the top."""
    stock_size: int = STOCK_SIZE
    pile_draws: int = 0
    """Takes since the last draw from the stock."""
    history: tuple[PublicMove, ...] = ()

    @staticmethod
    def start(rules: Rules, dealer: Seat, upcard: Card) -> Table:
        return Table(rules, dealer, upcard, dealer.other, Phase.UPCARD, (upcard,))

    @property
    def knock_limit(self) -> int:
        return self.rules.knock_limit(self.upcard)

    @property
    def multiplier(self) -> int:
        return self.rules.multiplier(self.upcard)

    @property
    def just_taken(self) -> Card | None:
        """The card that may not go back this turn."""
        if self.phase is Phase.DISCARD and self.history[-1].kind is Kind.TAKE:
            return self.history[-1].card
        return None

    @property
    def draws(self) -> tuple[Move, ...]:
        """The legal moves before a card is drawn."""
        if self.phase is Phase.UPCARD:
            return (TAKE, PASS)
        if self.phase is Phase.DRAW:
            return (STOCK,) if self.history[-1].kind is Kind.PASS else (STOCK, TAKE)
        return ()

    def pickups(self, seat: Seat) -> tuple[Card, ...]:
        """The cards this seat took from the pile and still holds, oldest first."""
        held: list[Card] = []
        for by, kind, card in self.history:
            if by is seat and card:
                if kind is Kind.TAKE:
                    held.append(card)
                elif card in held:
                    held.remove(card)
        return tuple(held)

    def passed(self, seat: Seat) -> Cards:
        """The cards this seat could have taken from the pile and left there."""
        passed, offered = Cards(), self.upcard
        for by, kind, card in self.history:
            if kind is Kind.DISCARD and card:
                offered = card
            elif by is seat and kind in (Kind.PASS, Kind.STOCK):
                passed = passed.plus(offered)
        return passed

    def after(self, move: Move) -> Table:
        """The next table. Checks what can be checked without seeing the player's cards."""
        self._check(move)
        rules, dealer, upcard, turn, phase, pile, stock_size, pile_draws, history = self
        kind, card = move
        if kind is Kind.STOCK:
            phase, stock_size, pile_draws = Phase.DISCARD, stock_size - 1, 0
        elif kind is Kind.TAKE:
            phase, card, pile, pile_draws = Phase.DISCARD, pile[-1], pile[:-1], pile_draws + 1
        elif kind is Kind.DISCARD and card:
            dead = stock_size <= DEAD_STOCK or pile_draws >= PILE_DRAW_LIMIT
            phase, turn, pile = Phase.OVER if dead else Phase.DRAW, turn.other, (*pile, card)
        elif kind is Kind.PASS:
            phase, turn = Phase.DRAW if turn is dealer else Phase.UPCARD, turn.other
        else:
            phase = Phase.OVER
        history = (*history, PublicMove(self.turn, kind, card))
        return Table(rules, dealer, upcard, turn, phase, pile, stock_size, pile_draws, history)

    def _check(self, move: Move) -> None:
        if self.phase is Phase.OVER:
            raise IllegalError("The hand is over.")
        if self.phase is not Phase.DISCARD:
            if move not in self.draws:
                raise IllegalError(_DRAW_FIRST[self.draws])
        elif move in (PASS, TAKE, STOCK):
            raise IllegalError("A card has been drawn already; one must be discarded.")
        elif move.card and move.card == self.just_taken:
            raise IllegalError(f"The {move.card.label} was just taken and cannot go straight back.")


_DRAW_FIRST: dict[tuple[Move, ...], str] = {
    (TAKE, PASS): "The upcard must be taken or passed first.",
    (STOCK,): "Both players passed the upcard, so the draw must come from the stock.",
    (STOCK, TAKE): "A turn begins with a draw, from the stock or the pile.",
}
