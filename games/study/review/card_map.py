"""The 52 cards at one moment: where each is, or the chance that she holds it."""

from bisect import bisect
from typing import NamedTuple

from engine.cards import Card, Cards
from engine.coach.review.master import beliefs, percent
from engine.notation import RANKS, SUIT_NAMES, SUIT_SYMBOLS
from games.study.review.moment import Moment

# Keeps phones from drawing a suit as an emoji.
AS_TEXT = "\ufe0e"
SHADES = (15, 30, 50, 70)
"""The percentages at which a square gets darker."""


class MapSquare(NamedTuple):
    look: str
    mark: str
    spoken: str
    is_held: bool


def card_map(moment: Moment) -> dict[str, object]:
    chances = beliefs(moment.view)
    held = moment.state.cards[moment.seat.other] if moment.shows_hers else Cards()

    def square(card: Card) -> MapSquare:
        return MapSquare(*_place(card, moment, chances), card in held)

    suits = [
        (symbol + AS_TEXT, name, [square(Card.of(rank, suit)) for rank in range(len(RANKS))])
        for suit, (symbol, name) in enumerate(zip(SUIT_SYMBOLS, SUIT_NAMES, strict=True))
    ]
    return {"ranks": [rank.replace("T", "10") for rank in RANKS], "suits": suits}


def _place(card: Card, moment: Moment, chances: dict[Card, float]) -> tuple[str, str, str]:
    if card in chances:
        chance = percent(chances[card])
        return f"shade-{bisect(SHADES, chance)}", str(chance), f"{chance}%"
    if card in moment.view.cards:
        return "mine", "●", "yours"
    if card in moment.her_pickups:
        return "taken", moment.names[moment.seat.other][0], "picked up"
    return "gone", "×", "in the pile"
