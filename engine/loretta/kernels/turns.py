"""A hand between two compiled players, move by move, in a fast copy of the rules.

Training, duels and playouts all take their turns here.
A move is `kind * 64 + card`, with the kinds of `position` and `KNOCKING`.
"""

from typing import Annotated, Any, TypeAlias

import numpy as np

from engine.loretta.conduct import PILE_PATIENCE
from engine.loretta.kernels.compiler import kernel
from engine.loretta.kernels.counting import NO_CARD, deadwood, meld_makers
from engine.loretta.kernels.position import BOTH_PASSED, DISCARD, PASS, STOCK, TAKE, begin, observe
from engine.loretta.kernels.settling import knock_points
from engine.loretta.kernels.sparring import PLAYER, Player, jitter, pick_discard, rate_by_count
from engine.loretta.kernels.stakes import Race, set_stakes, worth
from engine.loretta.kernels.values import (
    UNRATED,
    Weights,
    rate_discards,
    rate_stock,
    rate_take,
    survey,
)
from engine.rules import BIG_GIN_BONUS, DEAD_STOCK, GIN_BONUS, HAND_SIZE

KNOCKING = DISCARD + 1
# More moves than there can be between players who tire of the pile.
LONGEST_HAND = 1024

BOUT = np.dtype(
    [
        ("leader", PLAYER),  # Seat 0: the non-dealer, who holds the deck's first ten cards.
        ("dealer", PLAYER),
        ("deck", "i8", 52),
        ("limit", "i8"),
        ("multiplier", "i8"),
        ("big_gin", "?"),
        ("seat", "i8"),  # The one to move; once the hand is over, the one that ended it.
        ("drawn", "?"),
        ("over", "?"),
        ("points", "i8"),  # What `seat` then scored, short of any extra for big gin,
        ("extra", "i8"),  # which is here.
        ("turns", "i8"),
        ("pile_draws", "i8"),
        ("moves", "i8"),
        ("move", "i1", (LONGEST_HAND, 2)),  # Each one's kind and card.
    ],
    align=True,
)
Bout: TypeAlias = Annotated[Any, BOUT]


@kernel
def player_in(bout: Bout, seat: int) -> Player:
    return bout.dealer if seat else bout.leader


@kernel
def deal(bout: Bout, race: Race) -> None:
    """Starts a bout whose minds are blank."""
    for seat in range(2):
        player, cards = player_in(bout, seat), 0
        for index in range(HAND_SIZE):
            cards |= 1 << bout.deck[seat * HAND_SIZE + index]
        begin(player.mind.position, cards, bout.deck[2 * HAND_SIZE], bout.limit, bout.big_gin)
        if player.need:
            their_need = player_in(bout, 1 - seat).need
            set_stakes(player.mind.position, race, player.need, their_need, bout.multiplier)


@kernel
def _rate_draws(weights: Weights, bout: Bout) -> float:
    player = player_in(bout, bout.seat)
    mind, position = player.mind, player.mind.position
    may_take = position.opening < BOTH_PASSED and bout.pile_draws < PILE_PATIENCE
    if player.evaluates:
        survey(weights, mind)
        player.take = rate_take(weights, mind) if may_take else UNRATED
        player.leave = rate_stock(weights, mind)
    else:
        wanted = may_take and meld_makers(position.cards) >> position.top & 1
        player.take, player.leave = -UNRATED if wanted else UNRATED, 0
    return float(max(player.take, player.leave))


@kernel
def rate(weights: Weights, bout: Bout, every: bool) -> float:
    """The player to move rates its moves, as `rate_discards` does, and gives the best value."""
    if not bout.drawn:
        return _rate_draws(weights, bout)
    player = player_in(bout, bout.seat)
    if not player.evaluates:
        rate_by_count(player)
        return 0.0
    if player.mind.position.just_taken == NO_CARD:
        survey(weights, player.mind)
    return rate_discards(weights, player.mind, every)


@kernel
def value_of(bout: Bout, move: int) -> float:
    """What the player to move has just rated it."""
    player, kind, card = player_in(bout, bout.seat), move >> 6, move & 63
    if kind < DISCARD:
        return float(player.take if kind == TAKE else player.leave)
    return float(player.mind.knock[card] if kind == KNOCKING else player.mind.play_on[card])


@kernel
def pick(bout: Bout) -> int:
    """The move of a player who has just rated them."""
    player = player_in(bout, bout.seat)
    if not bout.drawn:
        if player.take + jitter(player, 1.5) > player.leave:
            return TAKE << 6
        return (PASS if 0 < player.mind.position.opening < BOTH_PASSED else STOCK) << 6
    card, knocking = pick_discard(player)
    return (KNOCKING if knocking else DISCARD) << 6 | card


@kernel
def _bury(bout: Bout, top: int) -> None:
    """Puts the top of the stock underneath, which nobody can tell from leaving it.

    A turn then gets the same card however earlier turns drew, so two ways of playing one deal
    share their luck.
    """
    buried = bout.deck[top]
    for place in range(top, 51):
        bout.deck[place] = bout.deck[place + 1]
    bout.deck[51] = buried


@kernel
def _end_turn(bout: Bout, card: int, knocking: bool) -> None:
    position = player_in(bout, bout.seat).mind.position
    bout.turns += 1
    bout.over = knocking or position.stock <= DEAD_STOCK
    if knocking:
        theirs = player_in(bout, 1 - bout.seat).mind.position.cards
        bout.points = knock_points(position.cards, theirs)
        if bout.big_gin and deadwood(position.cards | 1 << card) == 0:
            bout.extra = BIG_GIN_BONUS - GIN_BONUS


@kernel
def make(bout: Bout, move: int) -> None:
    position = player_in(bout, bout.seat).mind.position
    kind, card = min(move >> 6, DISCARD), move & 63
    if kind == STOCK:
        card, bout.pile_draws = bout.deck[52 - position.stock], 0
    elif kind == TAKE:
        card, bout.pile_draws = position.top, bout.pile_draws + 1
        _bury(bout, 52 - position.stock)
    if kind != PASS:
        position.cards ^= 1 << card
    observe(position, True, kind, card)
    observe(player_in(bout, 1 - bout.seat).mind.position, False, kind, card)
    bout.move[bout.moves, 0], bout.move[bout.moves, 1] = kind, card
    bout.moves += 1
    if kind == DISCARD:
        _end_turn(bout, card, move >> 6 == KNOCKING)
    bout.drawn = kind in (TAKE, STOCK)
    bout.seat ^= not (bout.drawn or bout.over)


@kernel
def worth_to(bout: Bout, race: Race, seat: int, points: int) -> float:
    need, their_need = player_in(bout, seat).need, player_in(bout, 1 - seat).need
    return worth(race, need, their_need, bout.multiplier, points) if need else points


@kernel
def leaders_points(bout: Bout) -> int:
    """Before doubling."""
    return int((bout.points + bout.extra) * (-1 if bout.seat else 1))


@kernel
def play_on(leader: Weights, dealer: Weights, bout: Bout, turns: int) -> None:
    """Each seat plays by its own weights, until the hand is over or has had this many `turns`."""
    while not bout.over and bout.turns < turns:
        rate(dealer if bout.seat else leader, bout, False)
        make(bout, pick(bout))


def duel(leader: Weights, dealer: Weights, bout: Bout, race: Race) -> int:
    """Plays a blank bout to its end, and returns `leaders_points`."""
    deal(bout, race)
    play_on(leader, dealer, bout, LONGEST_HAND)
    return leaders_points(bout)
