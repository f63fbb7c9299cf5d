"""The score sheet, and the final score."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.game import Score
from engine.seats import Seat
from games.models import Chair, Hand, Stage
from games.table.pov import finished_hands


class SheetRow(NamedTuple):
    hand: Hand
    is_won: bool
    total: int | None
    """The running total of the hand's winner. None for a dead hand."""


def sheet_rows(hands: Iterable[Hand], seat: Seat) -> list[SheetRow]:
    rows, totals = [], [0, 0]
    for hand in hands:
        if hand.winner is None:
            rows.append(SheetRow(hand, False, None))
        else:
            totals[hand.winner] += hand.points
            rows.append(SheetRow(hand, hand.winner == seat, totals[hand.winner]))
    return rows


def shown_sheet(chair: Chair) -> list[SheetRow]:
    return sheet_rows(finished_hands(chair.game).filter(number__lte=_counted(chair)), chair.side)


def shown_points(chair: Chair) -> tuple[int, int]:
    """This seat's points and the other's, less any result that it has yet to see counted."""
    score = chair.game.score
    if _counted(chair) < chair.game.hand_number:
        for hand in finished_hands(chair.game).filter(number__gt=_counted(chair)):
            score = score.after(hand.winning_seat, -hand.points)
    return score.points[chair.side], score.points[chair.side.other]


def _counted(chair: Chair) -> int:
    """The last hand whose result may be written down. One that waits on Lay off is not yet."""
    return chair.hand_shown - (chair.stage == Stage.LAYOFF)


def final_score(score: Score, seat: Seat, them: str) -> dict[str, object]:
    """The totals of a game that has reached its target, for the player in `seat`."""
    return {
        "yours": score.tally(seat),
        "hers": score.tally(seat.other),
        "is_shutout": score.is_shutout,
        "verdict": _verdict(score, seat, them),
    }


def _verdict(score: Score, seat: Seat, them: str) -> str:
    winner, reached = score.winner, score.reached_target
    wins = "You win" if winner is seat else f"{them} wins"
    margin = abs(score.tally(seat).total - score.tally(seat.other).total)
    if margin == 0:
        return f"The totals are level. {wins}, having reached {score.target}."
    if reached is not None and winner is not reached:
        first = "You" if reached is seat else them
        return (
            f"{first} reached {score.target} first, but the higher total takes the game, "
            f"and boxes count for both players. {wins} by {margin}."
        )
    return f"{wins} by {margin}."
