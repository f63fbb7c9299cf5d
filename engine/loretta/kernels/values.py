"""What each move is worth, by the evaluator. Values are in points, before any doubling."""

from typing import Annotated, Any, TypeAlias

import numpy as np

from engine.loretta.kernels import belief, outlook
from engine.loretta.kernels.belief import BELIEF, believe
from engine.loretta.kernels.compiler import kernel
from engine.loretta.kernels.counting import NO_CARD, deadwood
from engine.loretta.kernels.features import describe_kept, describe_table
from engine.loretta.kernels.instructions import first
from engine.loretta.kernels.network import SIGNAL, layout, respond, set_context
from engine.loretta.kernels.outlook import describe_outlook
from engine.loretta.kernels.position import POSITION, TAKE, observe
from engine.rules import BIG_GIN_BONUS, DEAD_STOCK, GIN_BONUS

# The evaluator's outputs: ten cards are worth this much played on, knocked with, or about to draw.
PLAY_ON, KNOCK, DRAW = range(3)
POINTS_PER_UNIT = 25.0
UNRATED = -1000.0
# A discard that adds more than this to the count of all eleven wrecks a meld.
_MOST_HARM = 4
# With no more than this in the stock, a safe discard may be worth a wrecked meld.
_LAST_DRAWS = 6
_ANY_COUNT = 100

WEIGHTS = np.dtype([("belief", belief.NETWORK), ("evaluator", layout(outlook.INPUTS, 256, 64))])
Weights: TypeAlias = Annotated[Any, WEIGHTS]

MIND = np.dtype(
    [
        ("position", POSITION),
        ("belief", BELIEF),
        ("signal", SIGNAL),
        ("play_on", "f8", 52),  # By the card discarded.
        ("knock", "f8", 52),
    ],
    align=True,
)
Mind: TypeAlias = Annotated[Any, MIND]


@kernel
def survey(weights: Weights, mind: Mind) -> None:
    """Forms the belief and the evaluator's context. Every rating needs this first."""
    believe(weights.belief, mind.signal, mind.position, mind.belief)
    describe_table(mind.signal, mind.position, mind.belief)
    set_context(weights.evaluator, mind.signal)


@kernel
def evaluate(weights: Weights, mind: Mind, kept: int, discard: int) -> None:
    describe_kept(mind.signal, mind.position, mind.belief, kept, discard)
    if mind.belief.thorough:
        describe_outlook(mind.signal, mind.position, mind.belief, kept, discard)
    respond(weights.evaluator, mind.signal)


@kernel
def _rank_below_gin(mind: Mind, gin: float) -> None:
    """Training never passes up gin, so nothing there would correct a guess that it should."""
    for card in range(52):
        mind.play_on[card] = min(mind.play_on[card], gin - 1)
        mind.knock[card] = min(mind.knock[card], gin)


@kernel
def rate_discards(weights: Weights, mind: Mind, every: bool) -> float:
    """Fills `play_on` and `knock` for `every` legal discard or the sensible; returns the best."""
    position, outputs = mind.position, mind.signal.layer
    for card in range(52):
        mind.play_on[card] = mind.knock[card] = UNRATED
    cards, whole, best, gin = position.cards, deadwood(position.cards), UNRATED, UNRATED
    highest = max(whole + _MOST_HARM, position.limit)
    if every or position.stock <= _LAST_DRAWS:
        highest = _ANY_COUNT
    while cards:
        card = first(cards)
        cards &= cards - 1
        count = deadwood(position.cards ^ 1 << card)
        if card == position.just_taken or count > highest:
            continue
        evaluate(weights, mind, position.cards ^ 1 << card, card)
        mind.play_on[card] = outputs[PLAY_ON] * POINTS_PER_UNIT * (position.stock > DEAD_STOCK)
        if count <= position.limit:
            mind.knock[card] = outputs[KNOCK] * POINTS_PER_UNIT
        if count == 0:
            gin = max(gin, mind.knock[card])
        best = max(best, mind.play_on[card], mind.knock[card])
    if gin == UNRATED:
        return best
    _rank_below_gin(mind, gin)
    return gin + (BIG_GIN_BONUS - GIN_BONUS if position.big_gin and whole == 0 else 0)


@kernel
def rate_take(weights: Weights, mind: Mind) -> float:
    """Taking the face-up card, then the best discard. The belief needs no new survey."""
    position = mind.position
    before = position.cards, position.shown, position.pile, position.just_taken
    position.cards |= 1 << position.top
    observe(position, True, TAKE, NO_CARD)
    value = rate_discards(weights, mind, False)
    position.cards, position.shown, position.pile, position.just_taken = before
    return value


@kernel
def rate_stock(weights: Weights, mind: Mind) -> float:
    """A draw from the stock, at a glance."""
    evaluate(weights, mind, mind.position.cards, NO_CARD)
    return float(mind.signal.layer[DRAW] * POINTS_PER_UNIT)
