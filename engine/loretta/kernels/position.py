"""What one seat knows, kept up to date move by move."""

from typing import Annotated, Any, TypeAlias

import numpy as np

from engine.loretta.kernels.compiler import kernel
from engine.loretta.kernels.counting import NO_CARD, PACK, VALUE
from engine.rules import STOCK_SIZE

PASS, TAKE, STOCK, DISCARD = range(4)
# The last thing the opponent did about a card.
NOTHING, PASSED, THROWN, PICKED_UP = range(4)
BOTH_PASSED = 3
RECENT = 4
STAKES = 14

POSITION = np.dtype(
    [
        ("cards", "i8"),
        ("shown", "i8"),  # Those of `cards` that the opponent saw taken.
        ("theirs", "i8"),  # The pickups that the opponent still holds.
        ("pile", "i8"),
        ("top", "i8"),
        ("just_taken", "i8"),
        ("stock", "i8"),
        ("opening", "i8"),  # 1 as dealt, 2 and 3 after each pass, 0 from the first discard.
        ("limit", "i8"),
        ("big_gin", "i8"),
        ("their_turns", "i8"),
        ("their_takes", "i8"),  # One bit a turn, the latest lowest.
        ("their_discards", "i8", RECENT),  # Values, the latest first.
        ("deed", "i1", 52),
        ("deed_turn", "i1", 52),
        ("stakes", "f4", STAKES),  # All zero when playing for points.
    ],
    align=True,
)
Position: TypeAlias = Annotated[Any, POSITION]


@kernel
def begin(position: Position, cards: int, upcard: int, limit: int, big_gin: bool) -> None:
    """Sets up a blank position as dealt."""
    position.cards, position.pile, position.top = cards, 1 << upcard, upcard
    position.just_taken, position.stock, position.opening = NO_CARD, STOCK_SIZE, 1
    position.limit, position.big_gin = limit, big_gin


@kernel
def unseen(position: Position) -> int:
    return int(PACK & ~(position.cards | position.pile | position.theirs))


@kernel
def _note_theirs(position: Position, kind: int, card: int) -> None:
    position.deed[card] = THROWN if kind == DISCARD else PICKED_UP if kind == TAKE else PASSED
    position.deed_turn[card] = position.their_turns
    if kind == DISCARD:
        position.theirs &= ~(1 << card)
        # Only recent turns are told apart, so the count can stop at what a byte holds.
        position.their_turns = min(position.their_turns + 1, 127)
        for age in range(RECENT - 1, 0, -1):
            position.their_discards[age] = position.their_discards[age - 1]
        position.their_discards[0] = VALUE[card]
    elif kind != PASS:
        position.their_takes = (position.their_takes << 1 | (kind == TAKE)) & 0xFFFF
        position.theirs |= (kind == TAKE) << card


@kernel
def observe(position: Position, mine: bool, kind: int, card: int) -> None:
    """Notes the public side of a move. `card` is read only for a discard."""
    if kind != DISCARD:
        card = position.top
    position.just_taken = card if mine and kind == TAKE else NO_CARD
    if not mine:
        _note_theirs(position, kind, card)
    if kind == STOCK:
        position.stock -= 1
    elif kind == TAKE:
        position.pile &= ~(1 << card)
        position.shown |= mine << card
    elif kind == DISCARD:
        position.pile, position.top, position.opening = position.pile | 1 << card, card, 0
        position.shown &= ~(1 << card)
    else:
        position.opening += 1


@kernel
def observe_all(position: Position, mine: bool, moves: bytes) -> None:
    """Notes a hand's moves, each `kind * 64 + card`. `mine` says whose the first one was."""
    for move in moves:
        kind = move >> 6
        observe(position, mine, kind, move & 63)
        mine ^= kind in (PASS, DISCARD)
