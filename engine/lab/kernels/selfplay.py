"""One hand between two sparring players, with every decision noted."""

from typing import Annotated, Any, TypeAlias

import numpy as np

from engine.lab.kernels.notebook import (
    CARDS_PER_DECISION,
    LONGEST_HAND,
    Notebook,
    note_card,
    note_kept,
    note_result,
    note_step,
    note_value,
)
from engine.lab.kernels.settling import knock_points
from engine.lab.kernels.sparring import (
    PLAYER,
    Player,
    any_card,
    jitter,
    pick_discard,
    rate_by_count,
    roll,
)
from engine.loretta.conduct import PILE_PATIENCE
from engine.loretta.kernels.compiler import kernel
from engine.loretta.kernels.counting import NO_CARD, PACK, deadwood, meld_makers
from engine.loretta.kernels.position import BOTH_PASSED, DISCARD, PASS, STOCK, TAKE, begin, observe
from engine.loretta.kernels.stakes import Race, set_stakes, worth
from engine.loretta.kernels.values import (
    DRAW,
    KNOCK,
    PLAY_ON,
    UNRATED,
    Weights,
    rate_discards,
    rate_stock,
    rate_take,
    survey,
)
from engine.rules import BIG_GIN_BONUS, DEAD_STOCK, GIN_BONUS, HAND_SIZE

# How often a move is made at random, so that bad moves too are valued from experience.
_BLUNDERS = 0.01

BOUT = np.dtype(
    [
        ("leader", PLAYER),  # Seat 0: the non-dealer, who holds the deck's first ten cards.
        ("dealer", PLAYER),
        ("deck", "i8", 52),
        ("limit", "i8"),
        ("multiplier", "i8"),
        ("big_gin", "?"),
        ("pile_draws", "i8"),
        ("moves", "i8"),
        ("move", "i8", (LONGEST_HAND, 2)),  # Each one's kind and card.
    ],
    align=True,
)
Bout: TypeAlias = Annotated[Any, BOUT]


@kernel
def _player(bout: Bout, seat: int) -> Player:
    return bout.dealer if seat else bout.leader


@kernel
def _worth(bout: Bout, race: Race, seat: int, points: int) -> float:
    need, their_need = _player(bout, seat).need, _player(bout, 1 - seat).need
    return worth(race, need, their_need, bout.multiplier, points) if need else points


@kernel
def _deal(bout: Bout, race: Race) -> None:
    for seat in range(2):
        player, cards = _player(bout, seat), 0
        for index in range(HAND_SIZE):
            cards |= 1 << bout.deck[seat * HAND_SIZE + index]
        begin(player.mind.position, cards, bout.deck[2 * HAND_SIZE], bout.limit, bout.big_gin)
        if player.need:
            their_need = _player(bout, 1 - seat).need
            set_stakes(player.mind.position, race, player.need, their_need, bout.multiplier)


@kernel
def _make(bout: Bout, seat: int, kind: int, card: int) -> None:
    position = _player(bout, seat).mind.position
    if kind == STOCK:
        card, bout.pile_draws = bout.deck[52 - position.stock], 0
    elif kind == TAKE:
        card, bout.pile_draws = position.top, bout.pile_draws + 1
    if kind != PASS:
        position.cards ^= 1 << card
    observe(position, True, kind, card)
    observe(_player(bout, 1 - seat).mind.position, False, kind, card)
    bout.move[bout.moves, 0], bout.move[bout.moves, 1] = kind, card
    bout.moves += 1


@kernel
def _look(weights: Weights, bout: Bout, notebook: Notebook, seat: int) -> None:
    player, theirs = _player(bout, seat), _player(bout, 1 - seat).mind.position.cards
    survey(weights, player.mind)
    for _ in range(CARDS_PER_DECISION):
        note_card(notebook, player.mind, any_card(player, PACK ^ player.mind.position.pile), theirs)


@kernel
def _takes(weights: Weights, bout: Bout, notebook: Notebook, seat: int) -> bool:
    player = _player(bout, seat)
    mind, position = player.mind, player.mind.position
    may_take = position.opening < BOTH_PASSED and bout.pile_draws < PILE_PATIENCE
    if not player.evaluates:
        return bool(may_take and meld_makers(position.cards) >> position.top & 1)
    _look(weights, bout, notebook, seat)
    take, stock = rate_take(weights, mind) if may_take else UNRATED, rate_stock(weights, mind)
    if may_take and (take + jitter(player, 1.5) > stock or roll(player) < _BLUNDERS * player.noise):
        return True
    page = note_kept(notebook, mind, position.cards, NO_CARD)
    note_step(notebook, seat, page, DRAW, stock, max(take, stock))
    return False


@kernel
def _note_knock(bout: Bout, notebook: Notebook, race: Race, seat: int) -> None:
    """The best knock teaches whether or not it is made, since its result is known."""
    mind, card = _player(bout, seat).mind, 0
    for other in range(52):
        card = other if mind.knock[other] > mind.knock[card] else card
    if mind.knock[card] > UNRATED:
        kept = mind.position.cards ^ 1 << card
        points = knock_points(kept, _player(bout, 1 - seat).mind.position.cards)
        page = note_kept(notebook, mind, kept, card)
        note_value(notebook, page, KNOCK, _worth(bout, race, seat, points))


@kernel
def _discard(
    weights: Weights, bout: Bout, notebook: Notebook, race: Race, seat: int
) -> tuple[int, bool]:
    player = _player(bout, seat)
    mind, position = player.mind, player.mind.position
    if not player.evaluates:
        rate_by_count(player)
        return pick_discard(player)
    if position.just_taken == NO_CARD:
        _look(weights, bout, notebook, seat)
    blunder = roll(player) < _BLUNDERS * player.noise
    best = rate_discards(weights, mind, blunder)
    card, knocking = pick_discard(player)
    if blunder:
        stray = any_card(player, position.cards)
        if stray != position.just_taken:
            card, knocking = stray, knocking and mind.knock[stray] > UNRATED
    if not knocking:
        _note_knock(bout, notebook, race, seat)
    page = note_kept(notebook, mind, position.cards ^ 1 << card, card)
    expected = mind.knock[card] if knocking else mind.play_on[card]
    note_step(notebook, seat, page, KNOCK if knocking else PLAY_ON, expected, best)
    return card, knocking


@kernel
def _play_out(weights: Weights, bout: Bout, notebook: Notebook, race: Race) -> tuple[int, int]:
    """Returns the last seat to move and its points, short of any extra for big gin."""
    seat = 0
    while True:
        position = _player(bout, seat).mind.position
        if _takes(weights, bout, notebook, seat):
            _make(bout, seat, TAKE, NO_CARD)
        else:
            _make(bout, seat, PASS if 0 < position.opening < BOTH_PASSED else STOCK, NO_CARD)
        if bout.move[bout.moves - 1, 0] != PASS:
            card, knocking = _discard(weights, bout, notebook, race, seat)
            _make(bout, seat, DISCARD, card)
            if knocking:
                return seat, knock_points(
                    position.cards, _player(bout, 1 - seat).mind.position.cards
                )
            if position.stock <= DEAD_STOCK:
                return seat, 0
        seat = 1 - seat


@kernel
def play(weights: Weights, bout: Bout, notebook: Notebook, race: Race) -> int:
    """Plays a bout whose minds are blank, and returns the leader's points before doubling."""
    _deal(bout, race)
    seat, points = _play_out(weights, bout, notebook, race)
    # The evaluator is taught plain gin; `rate_discards` adds what big gin brings.
    note_result(notebook, seat, _worth(bout, race, seat, points))
    eleven = _player(bout, seat).mind.position.cards | 1 << bout.move[bout.moves - 1, 1]
    if points and bout.big_gin and deadwood(eleven) == 0:
        points += BIG_GIN_BONUS - GIN_BONUS
    note_result(notebook, 1 - seat, _worth(bout, race, 1 - seat, -points))
    return -points if seat else points
