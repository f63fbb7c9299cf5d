"""Whole hands that the opponent might hold.

Dealing each card by its own chance gives hands with far too few melds. So one hand wanders, a
swap at a time, and each card has a pull towards being in it loose and another towards being in it
melded. The pulls are nudged until each happens as often as the belief says.
"""

from typing import Annotated, Any, TypeAlias

import numpy as np

from engine.loretta.kernels.belief import HELD
from engine.loretta.kernels.compiler import kernel
from engine.loretta.kernels.counting import loose_cards
from engine.loretta.kernels.instructions import first, size
from engine.loretta.kernels.network import exp
from engine.loretta.kernels.position import Position, unseen
from engine.loretta.kernels.sparring import Player, roll
from engine.rules import HAND_SIZE

_MELDED, _LOOSE = range(2)
_SWAPS_PER_NUDGE = 16
_NUDGE = 0.03
# The log odds against a hand with no deadwood once the opponent has had a turn to go gin in.
_UNCLAIMED_GIN = 1000.0

GUESS = np.dtype(
    [
        ("cards", "i8"),
        ("hidden", "i8"),  # How many of `order` are in the hand. The others are the stock.
        ("order", "i8", 52),
        ("wanted", "f8", (52, 2)),
        ("pull", "f8", (52, 2)),
    ]
)
Guess: TypeAlias = Annotated[Any, GUESS]


@kernel
def begin_guess(guess: Guess, player: Player) -> None:
    """Sets up a blank guess for a player who has surveyed the table."""
    position, belief, place = player.mind.position, player.mind.belief, 0
    guess.cards, guess.hidden = position.theirs, HAND_SIZE - size(position.theirs)
    for card in range(52):
        held = belief.chance[card, HELD] + (position.theirs >> card & 1)
        guess.wanted[card, _LOOSE] = belief.held_loose[card]
        guess.wanted[card, _MELDED] = held - belief.held_loose[card]
        if unseen(position) >> card & 1:
            guess.order[place] = card
            guess.cards |= (place < guess.hidden) << card
            place += 1


@kernel
def _appeal(guess: Guess, position: Position, cards: int) -> float:
    """The log odds of a hand."""
    loose = loose_cards(cards)
    total = -_UNCLAIMED_GIN if position.their_turns and not loose else 0.0
    while cards:
        total += guess.pull[first(cards), loose >> first(cards) & 1]
        cards &= cards - 1
    return total


@kernel
def _swap(guess: Guess, player: Player, appeal: float) -> float:
    """Offers the hand a card from the stock, by Metropolis's rule. Returns its appeal after."""
    position, order = player.mind.position, guess.order
    out = int(roll(player) * guess.hidden)
    into = guess.hidden + int(roll(player) * position.stock)
    cards = guess.cards ^ 1 << order[out] ^ 1 << order[into]
    offered = _appeal(guess, position, cards)
    if offered < appeal and roll(player) >= exp(offered - appeal):
        return appeal
    guess.cards, order[out], order[into] = cards, order[into], order[out]
    return offered


@kernel
def _nudge(guess: Guess) -> None:
    loose = loose_cards(guess.cards)
    for card in range(52):
        for state, cards in ((_MELDED, guess.cards ^ loose), (_LOOSE, loose)):
            guess.pull[card, state] += _NUDGE * (guess.wanted[card, state] - (cards >> card & 1))


@kernel
def wander(guess: Guess, player: Player, nudges: int) -> int:
    """Returns the hand that it has come to."""
    for _ in range(nudges if guess.hidden else 0):
        appeal = _appeal(guess, player.mind.position, guess.cards)
        for _ in range(_SWAPS_PER_NUDGE):
            appeal = _swap(guess, player, appeal)
        _nudge(guess)
    return int(guess.cards)
