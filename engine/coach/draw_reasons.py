"""The main point of a hint to take the face-up card or to leave it, as a clause."""

from engine.coach.hint import why
from engine.coach.voice import Voice
from engine.loretta.conduct import decline
from engine.moves import TAKE
from engine.view import SeatView


def why_take(view: SeatView, voice: Voice) -> str:
    return why(view, TAKE, voice)


def why_leave(view: SeatView, voice: Voice) -> str:
    return why(view, decline(view), voice)
