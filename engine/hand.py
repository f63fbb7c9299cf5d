"""The play of one deal. A hand is a frozen value: `play` returns the next one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import accumulate
from typing import Any

from engine.cards import Card, Cards
from engine.deal import Deal
from engine.errors import IllegalError
from engine.moves import Kind, Move, PublicMove
from engine.rules import Rules
from engine.seats import Seat
from engine.showdown import Outcome, Showdown, settle
from engine.table import Phase, Table
from engine.view import SeatView


@dataclass(frozen=True, slots=True)
class Result:
    """How a hand ended. A dead hand has no winner, knocker or showdown."""

    outcome: Outcome
    winner: Seat | None = None
    points: int = 0
    knocker: Seat | None = None
    showdown: Showdown | None = None

    def points_for(self, seat: Seat) -> int:
        """The points won, or minus the points conceded."""
        return self.points if self.winner == seat else -self.points


# No repr: a traceback or a log line must not spill the deck.
@dataclass(frozen=True, slots=True, repr=False)
class HandState:
    """A position: the deal, the public table, both seats' cards and any result."""

    deal: Deal
    table: Table
    cards: tuple[Cards, Cards]
    result: Result | None = None

    @staticmethod
    def start(deal: Deal, rules: Rules) -> HandState:
        table = Table.start(rules, deal.dealer, deal.upcard)
        return HandState(deal, table, (deal.cards(Seat.FIRST), deal.cards(Seat.SECOND)))

    @staticmethod
    def replay(deal: Deal, rules: Rules, moves: Iterable[Move]) -> HandState:
        return reduce(HandState.play, moves, HandState.start(deal, rules))

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(event.move for event in self.table.history)

    @property
    def stock(self) -> tuple[Card, ...]:
        return self.deal.deck[-self.table.stock_size :]

    def positions(self) -> Iterator[HandState]:
        """The hand as dealt, then after each of its moves."""
        return accumulate(
            self.moves, HandState.play, initial=HandState.start(self.deal, self.table.rules)
        )

    def view(self, seat: Seat, scores: tuple[int, int] = (0, 0)) -> SeatView:
        """What `seat` knows. `scores` are the game's hand points, by seat."""
        drawers = [event.seat for event in self.table.history if event.kind is Kind.STOCK]
        draws = [card for by, card in zip(drawers, self.deal.stock, strict=False) if by is seat]
        return SeatView(
            seat, self.table, self.cards[seat], tuple(draws), scores[seat], scores[seat.other]
        )

    def play(self, move: Move) -> HandState:
        """The hand after the seat whose turn it is makes `move`."""
        table = self.table.after(move)
        held = self._held_after(move)
        first, second = self.cards
        cards = (held, second) if self.table.turn is Seat.FIRST else (first, held)
        result = self._result(move, held) if table.phase is Phase.OVER else None
        return HandState(self.deal, table, cards, result)

    def _held_after(self, move: Move) -> Cards:
        held = self.cards[self.table.turn]
        if move.card is not None:
            if move.card not in held:
                # The card goes unnamed: the refusal must be the same wherever it really is.
                raise IllegalError("That card is not in the hand.")
            return held.minus(move.card)
        if move.kind is Kind.STOCK:
            return held.plus(self.deal.deck[-self.table.stock_size])
        if move.kind is Kind.TAKE:
            return held.plus(self.table.pile[-1])
        return held

    def _result(self, move: Move, held: Cards) -> Result:
        table, knocker = self.table, self.table.turn
        if move.kind is Kind.DISCARD:
            return Result(Outcome.DEAD)
        if move.kind is Kind.BIG_GIN and not table.rules.big_gin:
            raise IllegalError("Big gin is off in this game.")
        showdown = settle(
            held, self.cards[knocker.other], limit=table.knock_limit, multiplier=table.multiplier
        )
        winner = knocker.other if showdown.outcome is Outcome.UNDERCUT else knocker
        return Result(showdown.outcome, winner, showdown.points, knocker, showdown)


class Positions(Sequence[HandState]):
    """A hand as dealt and after each move, in time and memory that are linear in the moves.

    Every position has its own copy of the history, and a legal hand can run to 2,900 moves. So
    they are kept with only the end of it, and get the rest back when they are asked for.
    """

    _MOVES_KEPT = 32

    def __init__(self, deal: Deal, rules: Rules, moves: Iterable[Move]) -> None:
        hand = HandState.start(deal, rules)
        self._hands = [hand]
        for move in moves:
            if len(hand.table.history) > self._MOVES_KEPT:
                hand = _with_history(hand, hand.table.history[-1:])
            self._hands.append(hand := hand.play(move))
        self._history = tuple(each.table.history[-1] for each in self._hands[1:])

    def __len__(self) -> int:
        return len(self._hands)

    def __getitem__(self, index: Any) -> Any:
        step = range(len(self))[index]
        if isinstance(step, range):
            return [self[each] for each in step]
        return _with_history(self._hands[step], self._history[:step])


@lru_cache(maxsize=1)
def positions_in(deal: Deal, rules: Rules, moves: tuple[Move, ...]) -> Positions:
    """Gives a hand's positions. The last is cached, since a record once read is next viewed."""
    return Positions(deal, rules, moves)


def _with_history(hand: HandState, history: tuple[PublicMove, ...]) -> HandState:
    return HandState(hand.deal, hand.table._replace(history=history), hand.cards, hand.result)
