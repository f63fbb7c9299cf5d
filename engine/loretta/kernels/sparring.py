"""The compiled players. Their habits vary, so that training does not fit her to one opponent."""

from typing import Annotated, Any, TypeAlias

import numpy as np

from engine.loretta.conduct import OUTS_TO_WAIT, STOCK_TO_WAIT
from engine.loretta.kernels.compiler import kernel
from engine.loretta.kernels.counting import (
    deadwood,
    deadwood_after_discard,
    loose_cards,
    meld_makers,
)
from engine.loretta.kernels.instructions import first, size
from engine.loretta.kernels.position import Position, unseen
from engine.loretta.kernels.values import MIND, UNRATED

WHEN_BEST, BY_THE_RULE, AT_ONCE, GIN_ONLY = range(4)

PLAYER = np.dtype(
    [
        ("mind", MIND),
        ("evaluates", "?"),  # Otherwise it plays for its count.
        ("per_out", "f8"),  # The points of count it would then pay to keep an out.
        ("knocks", "i8"),
        ("need", "i8"),  # The points it needs for the game; 0 to play for points.
        ("noise", "f8"),
        ("dice", "u8"),
        ("take", "f8"),  # What it has just rated taking the face-up card,
        ("leave", "f8"),  # and leaving it.
    ],
    align=True,
)
Player: TypeAlias = Annotated[Any, PLAYER]


@kernel
def roll(player: Player) -> float:
    """From 0 to 1, by Knuth's linear congruence."""
    player.dice = player.dice * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return float(player.dice >> np.uint64(11)) / 2.0**53


@kernel
def jitter(player: Player, points: float) -> float:
    return float((roll(player) - roll(player)) * points * player.noise)


@kernel
def any_card(player: Player, cards: int) -> int:
    for _ in range(int(roll(player) * size(cards))):
        cards &= cards - 1
    return int(first(cards))


@kernel
def rate_by_count(player: Player) -> None:
    """Fills the mind's values as a player without the evaluator would."""
    mind, position = player.mind, player.mind.position
    for card in range(52):
        mind.play_on[card] = mind.knock[card] = UNRATED
        if position.cards >> card & 1 and card != position.just_taken:
            kept = position.cards ^ 1 << card
            count, outs = deadwood(kept), size(meld_makers(loose_cards(kept)) & unseen(position))
            mind.play_on[card] = player.per_out * outs * position.stock / 30 - count
            if count <= position.limit:
                mind.knock[card] = -count


@kernel
def _worth_waiting(position: Position, kept: int) -> bool:
    makers, outs = meld_makers(kept) & unseen(position), 0
    while makers:
        outs += deadwood_after_discard(kept | makers & -makers) == 0
        makers &= makers - 1
    return bool(outs >= OUTS_TO_WAIT and position.stock >= STOCK_TO_WAIT)


@kernel
def chance_of_knocking(player: Player, kept: int) -> float:
    """With ten cards that may knock. For one who knocks when that is best, it is a guess."""
    if player.knocks == AT_ONCE or deadwood(kept) == 0:
        return 1.0
    if player.knocks == GIN_ONLY:
        return 0.0
    waits = _worth_waiting(player.mind.position, kept)
    if player.knocks == BY_THE_RULE:
        return 0.0 if waits else 1.0
    return 0.35 if waits else 0.8


@kernel
def _allows(player: Player, card: int, knocking: bool) -> bool:
    """Whether its habit allows this move, when a knock short of gin is legal."""
    position = player.mind.position
    if player.knocks == BY_THE_RULE:
        return _worth_waiting(position, position.cards ^ 1 << card) != knocking
    return bool(player.knocks == WHEN_BEST or knocking == (player.knocks == AT_ONCE))


@kernel
def pick_discard(player: Player) -> tuple[int, bool]:
    """The card to throw, and whether it goes face down, from the values in its mind."""
    mind, can_knock = player.mind, False
    for card in range(52):
        if mind.knock[card] > UNRATED:
            can_knock = True
            if deadwood(mind.position.cards ^ 1 << card) == 0:
                return card, True
    best, choice, eagerness = UNRATED, (0, False), jitter(player, 3.0)
    for card in range(52):
        for knocking in (False, True):
            value = mind.knock[card] if knocking else mind.play_on[card]
            if value > UNRATED and (not can_knock or _allows(player, card, knocking)):
                value += jitter(player, 0.5) + eagerness * knocking
                if value > best:
                    best, choice = value, (card, knocking)
    return choice
