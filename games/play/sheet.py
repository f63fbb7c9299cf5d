"""The score sheet, and the final score."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.game import Score
from engine.seats import Seat
from games.models import Game, Hand
from games.play.queries import finished_hands


class Row(NamedTuple):
    hand: Hand
    yours: int
    hers: int
    """With `yours`, the running totals after this hand."""


def sheet_rows(hands: Iterable[Hand]) -> list[Row]:
    rows, totals = [], [0, 0]
    for hand in hands:
        if hand.winner is not None:
            totals[hand.winner] += hand.points
        rows.append(Row(hand, *totals))
    return rows


def shown_sheet(game: Game) -> list[Row]:
    """The hands counted so far. One that is waiting on Lay off is not written down yet."""
    rows = sheet_rows(finished_hands(game))
    return rows[:-1] if game.stage == Game.Stage.LAYOFF else rows


def shown_points(game: Game) -> tuple[int, int]:
    """The score, which does not give a result away before Lay off."""
    if game.stage != Game.Stage.LAYOFF:
        return game.score.points
    hand = game.hands.get(number=game.hand_number)
    winner = None if hand.winner is None else Seat(hand.winner)
    return game.score.after(winner, -hand.points).points


def final_score(score: Score) -> dict[str, object]:
    """The totals of a game that has reached its target."""
    yours, hers = (score.tally(seat) for seat in Seat)
    return {
        "yours": yours,
        "hers": hers,
        "is_shutout": score.is_shutout,
        "verdict": _verdict(score, abs(yours.total - hers.total)),
    }


def _verdict(score: Score, margin: int) -> str:
    winner, reached = score.winner, score.reached_target
    wins = "You win" if winner is Seat.YOU else "Loretta wins"
    if margin == 0:
        return f"The totals are level. {wins}, having reached {score.target}."
    if reached is not None and winner is not reached:
        return (
            f"{reached.label} reached {score.target} first, but the higher total takes the game, "
            f"and boxes count for both players. {wins} by {margin}."
        )
    return f"{wins} by {margin}."
