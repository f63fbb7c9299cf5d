"""Expert's move for the player's own view, and why it beats the natural alternative."""

from dataclasses import dataclass

from engine.arranging import arrange
from engine.cards import Card
from engine.coach.alternative import natural_alternatives
from engine.coach.reasons import CLOSE_CALL, Contrast, explain
from engine.coach.reasons.contrast import Sight
from engine.coach.voice import TO_THE_PLAYER, Voice
from engine.loretta import Level, Opponent
from engine.moves import Kind, Move
from engine.view import SeatView

ADVISER = Opponent(Level.EXPERT, 2)
# The characters that fit after the move, in three lines on a 320 px phone.
ROOM = 100
# In points: well short of what Review calls an inaccuracy.
AS_GOOD = 1


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: str
    instead_of: Move | None = None
    """The alternative that the reason answers."""


def hint(view: SeatView, voice: Voice = TO_THE_PLAYER, sight: Sight | None = None) -> Hint:
    """Gives Expert's move and its reason. A `voice` words it about two named players."""
    return _explained(view, ADVISER.choose(view), voice, sight or Sight(arrange(view)))


def _explained(view: SeatView, move: Move, voice: Voice, sight: Sight) -> Hint:
    """Gives the move with a reason, passing over any card that is about as good."""
    others: list[Move | None] = [*natural_alternatives(view, move, sight.shown)] or [None]
    aside = ""
    for other in others:
        contrast = Contrast(view, move, other, voice, sight, by_the_rule=True)
        reason = explain(contrast, ROOM - len(aside))
        if reason != CLOSE_CALL:
            return Hint(move, reason + aside, other)
        if not (equal := _equal_discard(contrast)):
            break
        aside = aside or f" The {equal.label} is about as good."
    return Hint(move, CLOSE_CALL + aside, others[0])


def _equal_discard(contrast: Contrast) -> Card | None:
    """The other card, if Expert herself finds little to choose between the two."""
    # Imported here, so that importing Hint needs no numba.
    from engine.loretta.evaluator import Judgement

    advised, other = contrast.advised, contrast.other
    if other is None or {advised.kind, other.kind} != {Kind.DISCARD}:
        return None
    values = Judgement(contrast.view, expert=True).discards(every=True)
    return other.card if values[advised] - values[other] < AS_GOOD else None
