"""Looking one draw ahead."""

from engine.loretta.kernels.compiler import kernel
from engine.loretta.kernels.counting import NO_CARD
from engine.loretta.kernels.instructions import first
from engine.loretta.kernels.position import STOCK, observe, unseen
from engine.loretta.kernels.values import Mind, Weights, rate_discards, survey


@kernel
def rate_every_draw(weights: Weights, mind: Mind, ahead: Mind) -> float:
    """A draw from the stock: each unseen card played out, and weighed by its chance of being there.

    `ahead` is a copy of `mind` to work in.
    """
    cards, total, chances = unseen(mind.position), 0.0, 0.0
    observe(ahead.position, True, STOCK, NO_CARD)
    while cards:
        card = first(cards)
        cards &= cards - 1
        ahead.position.cards = mind.position.cards | 1 << card
        survey(weights, ahead)
        total += mind.belief.in_stock[card] * rate_discards(weights, ahead, False)
        chances += mind.belief.in_stock[card]
    return total / chances
