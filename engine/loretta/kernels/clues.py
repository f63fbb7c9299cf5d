"""What the opponent's play as a whole says about a card, beyond the state of its neighbours.

These are the belief's inputs that version 1's weights do not read.
"""

from typing import Annotated, Any, TypeAlias

import numpy as np

from engine.loretta.kernels.compiler import kernel
from engine.loretta.kernels.counting import PARTNERS, VALUE, down, meld_makers, same_ranks, up
from engine.loretta.kernels.instructions import first, size
from engine.loretta.kernels.network import Signal, put, put_choice
from engine.loretta.kernels.position import THROWN, Position, unseen

INPUTS = 20
# That of a pair, by how many of the two the opponent is known to hold.
_LIKELIHOOD = np.array([1.0, 5.0, 25.0])

CLUES = np.dtype(
    [
        ("live", "i8"),  # The cards that the opponent may hold.
        ("guarded", "i8"),  # This seat's pickups that the opponent has had time to answer.
        ("completes", "f4", 52),  # The share of a pickup's possible melds that a card is in,
        ("extends", "f4", 52),  # and the share that it would lengthen.
        ("lower_thrown", "f4", 11),  # By value: how many of the opponent's discards were lower,
        ("kept_over", "f4", 11),  # and by how much, with the latest counting most.
    ],
    align=True,
)
Clues: TypeAlias = Annotated[Any, CLUES]


@kernel
def _likelihood(position: Position, live: int, pair: int) -> float:
    return float(_LIKELIHOOD[size(pair & position.theirs)]) if pair & live == pair else 0.0


@kernel
def _explain_pickup(position: Position, clues: Clues, pickup: int) -> None:
    """A card is most often taken for a meld, so the fewer it could be in, the more it tells."""
    total = 0.3
    for way in range(6):
        total += _likelihood(position, clues.live, PARTNERS[pickup, way])
    for way in range(6):
        pair = PARTNERS[pickup, way]
        share = _likelihood(position, clues.live, pair) / total
        cards = pair | meld_makers(pair | 1 << pickup) if share else 0
        while cards:
            card = first(cards)
            cards &= cards - 1
            if pair >> card & 1:
                clues.completes[card] += share
            else:
                clues.extends[card] += share


@kernel
def _weigh_discards(position: Position, clues: Clues) -> None:
    for value in range(11):
        clues.lower_thrown[value] = clues.kept_over[value] = 0
    for card in range(52):
        if position.deed[card] == THROWN:
            age = position.their_turns - position.deed_turn[card]
            for value in range(VALUE[card] + 1, 11):
                clues.lower_thrown[value] += 1
                clues.kept_over[value] += (value - VALUE[card]) / (1 + age)


@kernel
def gather(position: Position, clues: Clues) -> None:
    clues.live, clues.guarded = unseen(position) | position.theirs, position.shown
    if position.just_taken >= 0:
        clues.guarded &= ~(1 << position.just_taken)
    for card in range(52):
        clues.completes[card] = clues.extends[card] = 0
    for card in range(52):
        if position.theirs >> card & 1:
            _explain_pickup(position, clues, card)
    _weigh_discards(position, clues)


@kernel
def describe_clues(signal: Signal, position: Position, clues: Clues, card: int) -> None:
    sets = runs = half_known = 0
    for way in range(6):
        pair = PARTNERS[card, way]
        possible = pair & clues.live == pair
        sets, runs = sets + (possible & (way < 3)), runs + (possible & (way >= 3))
        half_known += possible & (pair & position.theirs != 0)
    put_choice(signal, min(sets, 2) * 4 + runs, 12)
    put(signal, half_known / 2)
    put(signal, clues.completes[card] * 2)
    put(signal, clues.extends[card] * 2)
    put(signal, clues.lower_thrown[VALUE[card]] / 3)
    put(signal, clues.kept_over[VALUE[card]] / 5)
    above, below = up(1 << card), down(1 << card)
    put(signal, size(clues.guarded & same_ranks(1 << card)))
    put(signal, size(clues.guarded & (above | below)))
    put(signal, size(clues.guarded & (up(above) | down(below))))
