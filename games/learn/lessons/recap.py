"""What happened in an exercise, in words that are worked out from its cards."""

from collections.abc import Sequence

from engine.coach.voice import counted
from engine.hand import HandState, Result
from engine.loretta.outs import gin_outs
from engine.moves import TAKE, Kind, Move
from engine.seats import Seat
from engine.showdown import Outcome

Decision = tuple[HandState, Move]
"""A position in which the player was to move, and the move that they made."""

_GINS = {Outcome.GIN: "went gin", Outcome.BIG_GIN: "laid down big gin"}


def recap(state: HandState) -> list[str]:
    """Whether the last discard fed her, and how the hand ended if it has."""
    draw = state.table.history[-2:][0]
    is_fed = (draw.seat, draw.kind) == (Seat.SECOND, Kind.TAKE)
    fed = [f"She took your {draw.card.label}."] if is_fed and draw.card else []
    return fed + _ending(state.result) if state.result else fed


def _ending(result: Result) -> list[str]:
    showdown, points = result.showdown, result.points
    if showdown is None:
        return ["The hand is dead, and nobody scores."]
    is_yours = result.knocker is Seat.FIRST
    who, was, others = ("You", "were", "her") if is_yours else ("She", "was", "your")
    knocked = f"knocked with {showdown.knocker.count} against {others} {showdown.defender.count}"
    scored = f"{was} undercut for" if result.outcome is Outcome.UNDERCUT else "scored"
    told = [f"{who} {_GINS.get(result.outcome, knocked)}, and {scored} {points}."]
    if showdown.multiplier > 1:
        told.append(f"The spade doubled that from {points // showdown.multiplier}.")
    return told


def chance_missed(decisions: Sequence[Decision], wanted: set[Outcome]) -> str:
    """The last time that the player could have won in a `wanted` way on that very turn, if any."""
    prize = "gin" if wanted == {Outcome.GIN} else "a winning knock"
    for before, move in reversed(decisions):
        if (knock := _best_win(before, wanted)) and knock.card:
            return f"You passed up {prize} with the {knock.card.label} face down."
        left_it = move != TAKE and TAKE in before.table.draws
        if left_it and _best_win(before.play(TAKE), wanted):
            card = before.table.pile[-1]
            return f"You left the {card.label} on the pile, and with it {prize}."
    return ""


def _best_win(state: HandState, wanted: set[Outcome]) -> Move | None:
    knocks = [move for move in state.view(Seat.FIRST).legal_moves() if move.kind is Kind.KNOCK]
    wins = {
        move: result.points
        for move in knocks
        if (result := state.play(move).result) and is_win(result, wanted)
    }
    return max(wins, key=wins.__getitem__, default=None)


def is_win(result: Result, wanted: set[Outcome]) -> bool:
    return result.winner is Seat.FIRST and result.outcome in wanted


def wait_given_up(decision: Decision) -> str:
    """Says what playing on had to hope for, if the move was a knock."""
    before, move = decision
    if move.kind is not Kind.KNOCK or move.card is None:
        return ""
    view = before.view(Seat.FIRST)
    outs = counted(len(gin_outs(view.cards.minus(move.card), view.unseen)), "live out")
    return f"Your ten cards had {outs}, with {view.table.stock_size} in the stock."
