"""What the opponent's pickups, passes and discards say about each card."""

from typing import Annotated, Any, TypeAlias

import numpy as np

from engine.loretta.kernels import clues
from engine.loretta.kernels.clues import CLUES, describe_clues, gather
from engine.loretta.kernels.compiler import kernel
from engine.loretta.kernels.counting import PACK, VALUE
from engine.loretta.kernels.instructions import first, size
from engine.loretta.kernels.network import (
    Signal,
    exp,
    layout,
    put,
    put_choice,
    respond,
    set_context,
    start,
)
from engine.loretta.kernels.position import NOTHING, RECENT, Position, unseen
from engine.rules import HAND_SIZE, STOCK_SIZE

# The chances given for a card: that the opponent holds it; if so, that it is loose; and if not,
# that taking it would make a meld, allow a knock, or give gin.
HELD, LOOSE, MELDS, KNOCKS, GINS = range(5)
# From version 2: the share of `MOST_GAIN` that it would take off the opponent's count, the chance
# that it could be laid off on the opponent's melds, and that it is the opponent's next discard.
GAINS, LAYS_OFF, THROWS = range(5, 8)
CHANCES = 8
MOST_GAIN = 40

# A card's state is one of these three, or the opponent's deed and how long ago it was.
_OFF_THE_END, _UNSEEN, _NOT_THEIRS = range(3)
# Rows are the deeds in the order of their numbers, and columns the turns since.
_STATE_BY_AGE = np.array(
    [
        [0, 0, 0, 0, 0, 0, 0],
        [3, 3, 4, 4, 4, 5, 5],
        [6, 6, 7, 8, 8, 9, 10],
        [11, 11, 12, 12, 12, 12, 12],
    ]
)
_STATES = 13
_REACH = 3
_NEWTON_STEPS = 4

CONTEXT_INPUTS = 52
INPUTS = 221 + clues.INPUTS
_UNITS, _UNITS_IN_VERSION_1 = 128, 64
NETWORK = layout(INPUTS, _UNITS, 32)
Network: TypeAlias = Annotated[Any, NETWORK]

BELIEF = np.dtype(
    [
        ("chance", "f4", (52, CHANCES)),
        ("in_stock", "f4", 52),
        ("held_loose", "f4", 52),
        ("their_count", "f8"),
        ("state", "i1", (4, 13 + 2 * _REACH)),
        ("thorough", "?"),  # Whether these weights read `clues` and `outlook`.
        ("clues", CLUES),
        ("rescue", "f4", (52, 2)),  # Working space for `outlook`.
    ],
    align=True,
)
Belief: TypeAlias = Annotated[Any, BELIEF]


@kernel
def describe_opponent(signal: Signal, position: Position) -> None:
    """The stage of the hand and the opponent's latest turns."""
    put(signal, position.stock / STOCK_SIZE)
    put(signal, 1 - position.limit / 10)
    put(signal, position.limit == 0)
    put(signal, size(position.their_takes) / 3)
    put_choice(signal, position.their_turns, 14)
    put_choice(signal, size(position.theirs), 6)
    put_choice(signal, position.their_discards[0], 11)
    lowest = 10
    for age in range(RECENT):
        put(signal, position.their_discards[age] / 10)
        put(signal, position.their_takes >> age & 1)
        lowest = min(lowest, position.their_discards[age] or 10)
    put_choice(signal, lowest - 2, 9)


@kernel
def describe_card(signal: Signal, position: Position, belief: Belief, card: int) -> None:
    """A card by its rank and the state of its neighbours. No suit is named."""
    start(signal, CONTEXT_INPUTS)
    suit, rank = divmod(card, 13)
    put_choice(signal, rank, 13)
    for age in range(2):
        put_choice(signal, VALUE[card] - position.their_discards[age] + 6, 13)
    for column in range(rank, rank + 2 * _REACH + 1):
        put_choice(signal, belief.state[suit, column], _STATES)
    others = signal.cursor
    for step in range(1, 4):
        # The three other suits share their inputs, which therefore count them.
        signal.cursor = others
        for column in range(rank + _REACH - 1, rank + _REACH + 2):
            put_choice(signal, belief.state[suit + step & 3, column], _STATES)
    if belief.thorough:
        describe_clues(signal, position, belief.clues, card)


@kernel
def _note_states(position: Position, belief: Belief) -> None:
    hidden = unseen(position)
    for suit in range(4):
        for rank in range(13):
            card = suit * 13 + rank
            age = min(position.their_turns - position.deed_turn[card], 6)
            state = _STATE_BY_AGE[position.deed[card], age]
            if position.deed[card] == NOTHING:
                state = _UNSEEN if hidden >> card & 1 else _NOT_THEIRS
            belief.state[suit, rank + _REACH] = state


@kernel
def _scale_to_hand(position: Position, belief: Belief) -> None:
    """Scales the odds of the unseen cards until they add up to the number the opponent hides."""
    hidden, wanted = unseen(position), HAND_SIZE - size(position.theirs)
    for card in range(52):
        belief.chance[card, HELD] *= hidden >> card & 1
    for _ in range(_NEWTON_STEPS):
        total = spread = 1e-9
        for card in range(52):
            held = belief.chance[card, HELD]
            total, spread = total + held, spread + held * (1 - held)
        step = max(-0.9, min((wanted - total) / spread, 0.9))
        factor = (2 + step) / (2 - step) if wanted else 0.0
        for card in range(52):
            held = belief.chance[card, HELD]
            belief.chance[card, HELD] = held * factor / (1 - held + held * factor + 1e-9)


@kernel
def _sum_up(position: Position, belief: Belief) -> None:
    hidden = unseen(position)
    belief.their_count = 0
    for card in range(52):
        held = belief.chance[card, HELD] + (position.theirs >> card & 1)
        belief.in_stock[card] = (hidden >> card & 1) * (1 - held)
        belief.held_loose[card] = held * belief.chance[card, LOOSE]
        belief.their_count += belief.held_loose[card] * VALUE[card]


@kernel
def _as_chances(belief: Belief) -> None:
    """From log odds. In one loop over every card, so that the processor does many at once."""
    chances = belief.chance.reshape(-1)
    for index in range(len(chances)):
        chances[index] = 1 / (1 + exp(-np.float64(chances[index])))


@kernel
def believe(network: Network, signal: Signal, position: Position, belief: Belief) -> None:
    # Version 1's weights are filled out with zeros, and are spared the work that those would waste.
    belief.thorough = network.biases3[THROWS] != 0
    signal.padding = 0 if belief.thorough else _UNITS - _UNITS_IN_VERSION_1
    _note_states(position, belief)
    if belief.thorough:
        gather(position, belief.clues)
    start(signal, 0)
    describe_opponent(signal, position)
    set_context(network, signal)
    in_play = PACK & ~position.pile | 1 << position.top
    while in_play:
        card = first(in_play)
        in_play &= in_play - 1
        describe_card(signal, position, belief, card)
        respond(network, signal)
        for chance in range(CHANCES):
            belief.chance[card, chance] = signal.layer[chance]
    signal.padding = 0
    _as_chances(belief)
    _scale_to_hand(position, belief)
    _sum_up(position, belief)
