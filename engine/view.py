"""What one seat knows. Loretta, Hint and the live table are given this and nothing else."""

from dataclasses import dataclass

from engine.cards import ALL_CARDS, Card, Cards
from engine.melds import deadwood, deadwood_after_each
from engine.moves import BIG_GIN, Move, discard, knock
from engine.seats import Seat
from engine.table import Phase, Table


@dataclass(frozen=True, slots=True)
class SeatView:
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
