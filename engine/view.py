"""What one seat knows. Loretta, Hint and the live table are given this and nothing else."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.cards import ALL_CARDS, Card, Cards
from engine.melds import deadwood, deadwood_after_each
from engine.moves import BIG_GIN, Kind, Move, discard, knock
from engine.seats import Seat
from engine.table import Phase, Table


@dataclass(frozen=True, slots=True)
class SeatView:
    """The public table, with one seat's own cards and the score."""

    seat: Seat
    table: Table
    cards: Cards
    stock_draws: tuple[Card, ...] = ()
    """This seat's own draws from the stock, oldest first."""
    score: int = 0
    opponent_score: int = 0

    @property
    def opponent_known(self) -> Cards:
        return Cards.of(self.table.pickups(self.seat.other))

    @property
    def unseen(self) -> Cards:
        """The cards that may be in the stock or in the opponent's hand."""
        return ALL_CARDS - self.cards - Cards.of(self.table.pile) - self.opponent_known

    def earlier_cards(self) -> Iterator[Cards]:
        """What this seat held before each of its draws and discards, back to the deal."""
        cards, stock_draws = self.cards, list(self.stock_draws)
        for seat, kind, card in reversed(self.table.history):
            if seat is not self.seat:
                continue
            if kind is Kind.STOCK:
                yield (cards := cards.minus(stock_draws.pop()))
            elif card:
                yield (cards := cards.minus(card) if kind is Kind.TAKE else cards.plus(card))

    def discard_counts(self) -> dict[Card, int]:
        """With eleven cards: each card that may go, and the count it would leave."""
        taken = self.table.just_taken
        counts = deadwood_after_each(self.cards)
        return {card: count for card, count in counts.items() if card != taken}

    def legal_moves(self) -> tuple[Move, ...]:
        table = self.table
        if table.turn is not self.seat:
            return ()
        if table.phase is not Phase.DISCARD:
            return table.draws
        counts, limit = self.discard_counts(), table.knock_limit
        moves = [discard(card) for card in counts]
        moves += [knock(card) for card, count in counts.items() if count <= limit]
        if table.rules.big_gin and deadwood(self.cards) == 0:
            moves.append(BIG_GIN)
        return tuple(moves)
