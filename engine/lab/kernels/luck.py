"""The luck of a draw from the stock, which is half the noise in what a move leads to.

Self-play knows the stock, so it can tell what every card in it would have done, and take the
difference that this one made out of the lesson. That difference averages nothing, however rough
the guess at each card's effect, so it makes the lessons steadier without bending them.
"""

from engine.loretta.kernels.compiler import kernel
from engine.loretta.kernels.counting import (
    deadwood,
    deadwood_after_discard,
    loose_cards,
    meld_makers,
)
from engine.loretta.kernels.settling import knock_points
from engine.loretta.kernels.sparring import chance_of_knocking
from engine.loretta.kernels.stakes import Race
from engine.loretta.kernels.turns import Bout, player_in, worth_to

# What a draw's results are taken to be worth, in points.
_TYPICAL_GIN = 34
_PER_POINT = 0.33
_NEW_MELD = 5.0
_MAY_KNOCK = 3.5


@kernel
def _blow(bout: Bout, race: Race, card: int, expected: float) -> float:
    """What drawing `card` would do, by a knock, to the other seat's `expected` value."""
    drawer, other = player_in(bout, bout.seat), player_in(bout, 1 - bout.seat)
    cards = eleven = drawer.mind.position.cards | 1 << card
    count = deadwood_after_discard(eleven)
    if count > bout.limit:
        return 0.0
    while deadwood(eleven ^ cards & -cards) != count:
        cards &= cards - 1
    kept = eleven ^ cards & -cards
    result = worth_to(bout, race, 1 - bout.seat, -knock_points(kept, other.mind.position.cards))
    return chance_of_knocking(drawer, kept) * (result - expected)


@kernel
def _boon(bout: Bout, race: Race, card: int, expected: float) -> float:
    """Roughly what drawing `card` would add to the drawer's own `expected` value."""
    cards = player_in(bout, bout.seat).mind.position.cards
    count = deadwood_after_discard(cards | 1 << card)
    if count == 0:
        return worth_to(bout, race, bout.seat, _TYPICAL_GIN) - expected
    gain, melds = deadwood(cards) - count, meld_makers(loose_cards(cards)) >> card & 1
    return float(_PER_POINT * gain + _NEW_MELD * melds + _MAY_KNOCK * (count <= bout.limit))


@kernel
def _effect(bout: Bout, race: Race, seat: int, card: int, expected: float) -> float:
    if seat == bout.seat:
        return _boon(bout, race, card, expected)
    return _blow(bout, race, card, expected)


@kernel
def luck_of_the_draw(bout: Bout, race: Race, seat: int, expected: float) -> float:
    """How much better for `seat` the card about to be drawn is than the stock's average."""
    stock, total = player_in(bout, bout.seat).mind.position.stock, 0.0
    for place in range(52 - stock, 52):
        total += _effect(bout, race, seat, bout.deck[place], expected)
    return float(_effect(bout, race, seat, bout.deck[52 - stock], expected) - total / stock)
