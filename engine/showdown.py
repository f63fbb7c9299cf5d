"""After a knock: how both hands are laid down, what is laid off, and who scores."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, product, takewhile
from typing import NamedTuple

from engine.cards import Card, Cards
from engine.errors import IllegalError
from engine.melds import Arrangement, best_arrangement, best_arrangements, deadwood, is_set
from engine.rules import BIG_GIN_BONUS, GIN_BONUS, HAND_SIZE, KNOCK_LIMIT, UNDERCUT_BONUS


class Outcome(StrEnum):
    KNOCK = "knock"
    UNDERCUT = "undercut"
    GIN = "gin"
    BIG_GIN = "big-gin"
    DEAD = "dead"


BONUSES = {
    Outcome.KNOCK: 0,
    Outcome.UNDERCUT: UNDERCUT_BONUS,
    Outcome.GIN: GIN_BONUS,
    Outcome.BIG_GIN: BIG_GIN_BONUS,
}


class Layoff(NamedTuple):
    card: Card
    onto: Cards


@dataclass(frozen=True, slots=True)
class Showdown:
    """Both hands as laid down after a knock."""

    knocker: Arrangement
    defender: Arrangement
    """What the defender keeps; the cards laid off are not in it."""
    layoffs: tuple[Layoff, ...]
    """In an order in which they can be played."""
    multiplier: int

    @property
    def outcome(self) -> Outcome:
        if self.knocker.count == 0:
            laid_down = sum(map(len, self.knocker.melds))
            return Outcome.BIG_GIN if laid_down > HAND_SIZE else Outcome.GIN
        return Outcome.KNOCK if self.knocker.count < self.defender.count else Outcome.UNDERCUT

    @property
    def bonus(self) -> int:
        return BONUSES[self.outcome]

    @property
    def difference(self) -> int:
        return abs(self.defender.count - self.knocker.count)

    @property
    def points(self) -> int:
        return (self.difference + self.bonus) * self.multiplier


def settle(
    knocker: Cards, defender: Cards, *, limit: int = KNOCK_LIMIT, multiplier: int = 1
) -> Showdown:
    """Settles a knock with the ten cards kept, or big gin with eleven."""
    _check(knocker, defender, limit)
    showdowns = (_defend(spread, defender, multiplier) for spread in best_arrangements(knocker))
    return max(showdowns, key=lambda showdown: showdown.defender.count)


def _check(knocker: Cards, defender: Cards, limit: int) -> None:
    if len(knocker) not in (HAND_SIZE, HAND_SIZE + 1):
        raise IllegalError(f"The knocker holds 10 cards, or 11 for big gin, not {len(knocker)}.")
    if len(defender) != HAND_SIZE:
        raise IllegalError(f"The defender holds 10 cards, not {len(defender)}.")
    if shared := knocker & defender:
        raise IllegalError(f"Both players hold {shared}.")
    count = deadwood(knocker)
    if len(knocker) > HAND_SIZE and count:
        raise IllegalError("Big gin needs all eleven cards in melds.")
    if count > limit:
        needed = f"a knock needs {limit} or less" if limit else "only gin can end this hand"
        raise IllegalError(f"That leaves a count of {count}, and {needed}.")


def _defend(knocker: Arrangement, cards: Cards, multiplier: int) -> Showdown:
    """The defender's lowest count, with melds and layoffs searched together."""
    targets = knocker.melds if knocker.count else ()
    kept, layoffs = min(
        _ways_to_lay_off(cards, targets), key=lambda way: (deadwood(way[0]), len(way[1]))
    )
    return Showdown(knocker, best_arrangement(kept), layoffs, multiplier)


def _ways_to_lay_off(
    cards: Cards, melds: tuple[Cards, ...]
) -> Iterator[tuple[Cards, tuple[Layoff, ...]]]:
    ends = [
        [Layoff(card, meld) for card in takewhile(cards.__contains__, end)]
        for meld in melds
        for end in _open_ends(meld)
    ]
    for choice in product(*([end[:length] for length in range(len(end) + 1)] for end in ends)):
        layoffs = tuple(chain.from_iterable(choice))
        laid_off = {layoff.card for layoff in layoffs}
        if len(laid_off) == len(layoffs):
            yield cards - Cards.of(laid_off), layoffs


def _open_ends(meld: Cards) -> list[list[Card]]:
    """Each way a meld can grow, as the cards it takes in turn."""
    low, *_, high = meld
    if is_set(meld):
        return [[card for suit in range(4) if (card := Card.of(low.rank, suit)) not in meld]]
    return [
        [Card.of(rank, low.suit) for rank in reversed(range(low.rank))],
        [Card.of(rank, low.suit) for rank in range(high.rank + 1, 13)],
    ]
