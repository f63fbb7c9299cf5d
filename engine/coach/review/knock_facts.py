"""What speaks for or against a knock. `card` is the one you let go, and `best` the better one."""

from collections.abc import Iterator

from engine.cards import Card
from engine.coach.reasons import Contrast, facts_for
from engine.moves import discard, knock
from engine.view import SeatView


def late_knock_facts(view: SeatView, card: Card, best: Card) -> Iterator[str]:
    return facts_for(Contrast(view, knock(best), discard(card)))


def early_knock_facts(view: SeatView, card: Card, best: Card) -> Iterator[str]:
    return facts_for(Contrast(view, discard(best), knock(card)))


def other_knock_facts(view: SeatView, card: Card, best: Card) -> Iterator[str]:
    return facts_for(Contrast(view, knock(best), knock(card)))
