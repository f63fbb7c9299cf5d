"""From the evaluator's first opinion of each move to the values that a verdict rests on."""

from statistics import fmean

from engine.coach.review.advice import advice_of
from engine.coach.review.calibration import true_loss
from engine.coach.review.master import REVIEWER, move_values
from engine.melds import deadwood
from engine.moves import BIG_GIN, Kind, Move
from engine.rules import DEAD_STOCK
from engine.view import SeatView

PLAYOUTS = 96
TURNS_PLAYED_OUT = 5
# That many playouts are about as good a judge as the evaluator, and err in other places.
TRUST_IN_PLAYOUTS = 0.5
# Knocking and playing on are not played out when further apart than this, before any doubling.
BEYOND_DOUBT = 12.0


def weigh(view: SeatView, *, plays_out: bool = True) -> dict[Move, float]:
    """Each legal move's value. It does not depend on which of them was made."""
    values = move_values(view)
    if gins := [move for move in values if move != BIG_GIN and is_gin(view, move)]:
        # Gin scores the same whichever card goes face down, whatever the network makes of each.
        return values | dict.fromkeys(gins, max(values[gin] for gin in gins))
    if view.table.stock_size <= DEAD_STOCK:
        return values
    return _without_overstatement(view, _with_playouts(view, values) if plays_out else values)


def is_gin(view: SeatView, move: Move) -> bool:
    if move.kind is Kind.KNOCK and move.card:
        return deadwood(view.cards.minus(move.card)) == 0
    return move == BIG_GIN


def _with_playouts(view: SeatView, values: dict[Move, float]) -> dict[Move, float]:
    """Tries the best knock against the best way to play on, and moves all the discards to match."""
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    knock = next((move for move in ranked if move.kind is Kind.KNOCK), None)
    if knock is None:
        return values
    wait = next(move for move in ranked if move.kind is Kind.DISCARD)
    lead = values[wait] - values[knock]
    if abs(lead) > BEYOND_DOUBT * view.table.multiplier:
        return values
    shift = TRUST_IN_PLAYOUTS * (_lead_played_out(view, wait, knock) - lead)
    return {move: value + shift * (move.kind is Kind.DISCARD) for move, value in values.items()}


def _lead_played_out(view: SeatView, move: Move, other: Move) -> float:
    # Imported on first use, so that importing a review needs no numba.
    from engine.coach.playouts import likely_hands, play_out

    hands = likely_hands(view, PLAYOUTS, master=REVIEWER)
    points = play_out(view, (move, other), hands, master=REVIEWER, turns=TURNS_PLAYED_OUT)
    return fmean(points[move]) - fmean(points[other])


def _without_overstatement(view: SeatView, values: dict[Move, float]) -> dict[Move, float]:
    best, multiplier = max(values, key=values.__getitem__), view.table.multiplier

    def loss(move: Move) -> float:
        seeming = (values[best] - values[move]) / multiplier
        return true_loss(seeming, advice_of(view, move, best)) * multiplier

    return {move: values[best] - loss(move) for move in values}
