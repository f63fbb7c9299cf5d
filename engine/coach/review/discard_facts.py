"""What speaks for discarding `best` instead of `card`."""

from collections.abc import Iterator

from engine.cards import Card
from engine.coach.reasons import Contrast, facts_for
from engine.moves import discard
from engine.view import SeatView


def discard_facts(view: SeatView, card: Card, best: Card) -> Iterator[str]:
    """The most telling first."""
    return facts_for(Contrast(view, discard(best), discard(card)))
