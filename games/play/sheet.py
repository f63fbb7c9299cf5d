"""The score sheet, and the final score."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.game import Score
from engine.seats import Seat
from games.models import Chair, Game, Hand
from games.play import sql
from games.play.queries import finished_hands


class Row(NamedTuple):
    hand: Hand
    yours: int
    hers: int
    """With `yours`, the running totals after this hand."""
    winner: Seat | None = None


def sheet_rows(hands: Iterable[Hand], seat: Seat = Seat.FIRST) -> list[Row]:
    rows, totals = [], [0, 0]
    for hand in hands:
        if (winner := hand.winner_for(seat)) is not None:
            totals[winner] += hand.points
        rows.append(Row(hand, totals[Seat.YOU], totals[Seat.LORETTA], winner))
    return rows


def shown_sheet(game: Game, seat: Seat = Seat.FIRST) -> list[Row]:
    return sheet_rows(sql.finished_up_to(game, _counted(game.seats[seat])), seat)


def shown_points(chair: Chair) -> tuple[int, int]:
    """The score, which gives away no result that this seat has yet to see counted."""
    score = chair.score
    if _counted(chair) < chair.game.hand_number:
        for hand in finished_hands(chair.game).filter(number__gt=_counted(chair)):
            score = score.after(hand.winner_for(chair.side), -hand.points)
    return score.points


def _counted(chair: Chair) -> int:
    """The last hand whose result may be written down. One that waits on Lay off is not yet."""
    return chair.hand_shown - (chair.stage == Game.Stage.LAYOFF)


def final_score(score: Score, them: str = Seat.LORETTA.label) -> dict[str, object]:
    """The totals of a game that has reached its target."""
    yours, hers = (score.tally(seat) for seat in Seat)
    return {
        "yours": yours,
        "hers": hers,
        "is_shutout": score.is_shutout,
        "verdict": _verdict(score, abs(yours.total - hers.total), them),
    }


def _verdict(score: Score, margin: int, them: str) -> str:
    winner, reached = score.winner, score.reached_target
    wins = "You win" if winner is Seat.YOU else f"{them} wins"
    if margin == 0:
        return f"The totals are level. {wins}, having reached {score.target}."
    if reached is not None and winner is not reached:
        first = "You" if reached is Seat.YOU else them
        return (
            f"{first} reached {score.target} first, but the higher total takes the game, "
            f"and boxes count for both players. {wins} by {margin}."
        )
    return f"{wins} by {margin}."
