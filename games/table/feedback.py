"""What one response adds to the table without changing the game."""

from dataclasses import dataclass

from django.http import HttpRequest

from engine.moves import Move
from games.models import Chair

_KEY = "feedback"


@dataclass(frozen=True)
class Feedback:
    refusal: str = ""
    knocking: bool = False
    hinted: Move | None = None
    reason: str = ""
    doubted: Move | None = None
    """A knock that passes up gin, and so is asked about before it is made."""


def keep_for_next_page(request: HttpRequest, chair: Chair, feedback: Feedback) -> None:
    moves = [move and str(move) for move in (feedback.hinted, feedback.doubted)]
    position = [str(chair.game_id), chair.game.revision]
    request.session[_KEY] = [
        *position,
        feedback.refusal,
        feedback.knocking,
        feedback.reason,
        *moves,
    ]


def kept_feedback(request: HttpRequest, chair: Chair) -> Feedback | None:
    """Takes back what was kept for this page, if the position is still the one that it was for."""
    match request.session.pop(_KEY, None):
        case [game, revision, refusal, knocking, reason, *texts] if game == str(chair.game_id):
            hinted, doubted = (text and Move.parse(text) for text in texts)
            if chair.is_up_to_date(revision):
                return Feedback(refusal, knocking, hinted, reason, doubted)
    return None
