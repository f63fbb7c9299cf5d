"""Expert's move for the player's own view, with one reason that is true of the position."""

from dataclasses import dataclass

from engine.coach.discard_reasons import why_discard, why_knock
from engine.coach.draw_reasons import why_leave, why_take
from engine.coach.sight import Sight
from engine.coach.voice import TO_THE_PLAYER, Voice
from engine.loretta import Level, Opponent
from engine.moves import BIG_GIN, TAKE, Kind, Move
from engine.view import SeatView

__all__ = ["Hint", "Voice", "hint"]

ADVISER = Opponent(Level.EXPERT, 1)


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: str


def hint(view: SeatView, voice: Voice = TO_THE_PLAYER, sight: Sight | None = None) -> Hint:
    """`Voice("Pallas", "Hector")` words the reason for onlookers, about two named players."""
    move = ADVISER.choose(view)
    reason = _why(view, move, voice)
    return Hint(move, f"{reason[0].upper()}{reason[1:]}.")


def _why(view: SeatView, move: Move, voice: Voice) -> str:
    if move.card:
        return (why_knock if move.kind is Kind.KNOCK else why_discard)(view, move.card, voice)
    if move == BIG_GIN:
        return f"all eleven of {voice.players} cards are in melds: big gin"
    return (why_take if move == TAKE else why_leave)(view, voice)
