"""Why another move was better, from facts that the player could see at the time."""

from engine.coach.reasons import CLOSE_CALL, Contrast, explain
from engine.moves import Move
from engine.view import SeatView

NO_ONE_FACT = CLOSE_CALL
# Unlike the table, the page has room for a second fact.
ROOM = 240


def reason_for(view: SeatView, move: Move, best: Move) -> str:
    return explain(Contrast(view, best, move), ROOM)
