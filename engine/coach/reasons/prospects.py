"""What the next card could do for a hand. None of it depends on how the hand is laid out."""

from statistics import fmean

from engine.cards import Card, Cards
from engine.loretta.outs import count_after_taking, meld_makers
from engine.melds import deadwood


def melding(cards: Cards, draws: Cards) -> Cards:
    """The `draws` that make or extend a meld, other than by spoiling a better one."""
    count = deadwood(cards)
    return Cards.of(d for d in meld_makers(cards) & draws if deadwood(cards.plus(d)) <= count)


def outs_for(card: Card, cards: Cards, draws: Cards) -> Cards:
    """The `draws` that would put this loose card into a meld."""
    rest = cards.minus(card)
    return Cards.of(
        draw
        for draw in melding(cards, draws)
        if deadwood(cards.plus(draw)) < deadwood(rest.plus(draw)) + card.value
    )


def counts_after(kept: Cards, draws: Cards) -> list[int]:
    """The count after each blind draw, which may go straight back, and the best discard."""
    count = deadwood(kept)
    return [min(count, count_after_taking(kept, draw)) for draw in draws]


def blind_average(kept: Cards, draws: Cards) -> int:
    return round(fmean(counts_after(kept, draws)))
