"""The main point of a hint to knock or to discard, as a clause."""

from engine.cards import Card
from engine.coach.hint import why
from engine.coach.voice import Voice
from engine.moves import discard, knock
from engine.view import SeatView


def why_knock(view: SeatView, card: Card, voice: Voice) -> str:
    return why(view, knock(card), voice)


def why_discard(view: SeatView, card: Card, voice: Voice) -> str:
    return why(view, discard(card), voice)
