"""What Loretta holds herself to, whatever she makes of her cards."""

from collections.abc import Iterable

from engine.cards import Cards
from engine.loretta.outs import gin_outs
from engine.melds import deadwood
from engine.moves import BIG_GIN, PASS, STOCK, TAKE, Kind, Move
from engine.table import Phase
from engine.view import SeatView

OUTS_TO_WAIT = 3
STOCK_TO_WAIT = 12
# Far short of the run of pile draws that kills a hand, and longer than any that has a purpose.
PILE_PATIENCE = 12


def may_take(view: SeatView) -> bool:
    """Whether the pile is open to her. She is never the one who keeps a hand going in circles."""
    return TAKE in view.table.draws and view.table.pile_draws < PILE_PATIENCE


def decline(view: SeatView) -> Move:
    """The move that leaves the face-up card where it is."""
    return PASS if view.table.phase is Phase.UPCARD else STOCK


def gin(view: SeatView, knocks: Iterable[Move]) -> Move | None:
    """Big gin if she has it, or else the first of these knocks that is gin."""
    if view.table.rules.big_gin and deadwood(view.cards) == 0:
        return BIG_GIN
    gins = (move for move in knocks if move.card and deadwood(view.cards.minus(move.card)) == 0)
    return next(gins, None)


def worth_waiting(kept: Cards, unseen: Cards, stock_size: int) -> bool:
    """The printed test for holding out for gin."""
    return stock_size >= STOCK_TO_WAIT and len(gin_outs(kept, unseen)) >= OUTS_TO_WAIT


def first_by_the_rule(view: SeatView, unseen: Cards, moves: Iterable[Move]) -> Move:
    """The first of `moves` that the printed rule allows when a knock short of gin is legal.

    She plays on only with ten cards worth waiting with, and never knocks with ten that are.
    """
    stock_size = view.table.stock_size
    return next(
        move
        for move in moves
        if move.card
        and worth_waiting(view.cards.minus(move.card), unseen, stock_size)
        == (move.kind is Kind.DISCARD)
    )
