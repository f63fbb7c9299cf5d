"""What a review asks of the evaluator. It loads on first use, so importing this needs no numba."""

from importlib import import_module

from engine.cards import Card
from engine.coach.review.calibration import correction
from engine.loretta import Level, Opponent
from engine.loretta.conduct import decline
from engine.loretta.guards import offers_nothing
from engine.moves import TAKE, Move
from engine.rules import DEAD_STOCK
from engine.view import SeatView

REVIEWER = Opponent(Level.MASTER, 3)
"""The Master whose evaluator gives the values, and to whom the calibration was fitted."""
# The least that taking a useless card is held to lose, before any doubling. Playouts find more.
USELESS_TAKE = 1.0


def first_opinion(view: SeatView) -> dict[Move, float]:
    """The evaluator's values, with a card that Master's guard refuses put below leaving it."""
    from engine.loretta import evaluator

    values = evaluator.move_values(view, REVIEWER.evaluator())
    if TAKE in values and offers_nothing(view):
        most = values[decline(view)] - USELESS_TAKE * view.table.multiplier
        values[TAKE] = min(values[TAKE], most)
    return values


def move_values(view: SeatView) -> dict[Move, float]:
    """Gives each move's calibrated value. All shift alike, which changes no loss or grade."""
    values, multiplier = first_opinion(view), view.table.multiplier
    if view.table.stock_size <= DEAD_STOCK:
        # A discard here is worth exactly 0, and must be shown so.
        return values
    shift = correction(max(values.values()) / multiplier) * multiplier
    return {move: value + shift for move, value in values.items()}


def beliefs(view: SeatView) -> dict[Card, float]:
    from engine.loretta import evaluator

    return evaluator.beliefs(view, REVIEWER.evaluator())


def percent(chance: float) -> int:
    """Rounds a chance to between 1 and 99, since nothing unseen is certain."""
    return min(max(round(100 * chance), 1), 99)


def worth(view: SeatView) -> float:
    """The points that the seat to move can expect from its best move."""
    return max(move_values(view).values())


def warm_up() -> None:
    """Compiles or loads the playouts, which would otherwise stall every thread of a server."""
    import_module("engine.coach.playouts")
