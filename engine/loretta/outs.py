"""The cards that would help a hand."""

from engine.cards import ALL_CARDS, Card, Cards
from engine.melds import ACES, SUIT_MASK, deadwood, deadwood_after_each

_HIGHEST_CARD = 10
# Shifting a mask by one moves each card a rank; these stop a king from becoming the next ace.
_NOT_ACES = ALL_CARDS.mask & ~ACES
_NOT_KINGS = ALL_CARDS.mask & ~(ACES << 12)


def run_makers(cards: Cards) -> Cards:
    """The other cards that would be in a run with two of these."""
    up, down = _up(cards.mask), _down(cards.mask)
    return Cards(up & _up(up) | up & down | down & _down(down)) - cards


def set_makers(cards: Cards) -> Cards:
    """The other cards that would be in a set with two of these."""
    clubs, diamonds, hearts, spades = (cards.mask >> shift for shift in (0, 13, 26, 39))
    paired = clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades)
    return Cards((paired & SUIT_MASK) * ACES) - cards


def meld_makers(cards: Cards) -> Cards:
    return run_makers(cards) | set_makers(cards)


def partners(card: Card) -> list[Cards]:
    """Each pair of cards that makes a meld with this one."""
    return _PARTNERS[card]


def gin_outs(kept: Cards, live: Cards) -> Cards:
    """The `live` cards that would give these ten gin."""
    return Cards.of(card for card in meld_makers(kept) & live if _can_gin(kept.plus(card)))


def count_after_taking(cards: Cards, card: Card) -> int:
    """The lowest count to be had by taking `card` and discarding another."""
    counts = deadwood_after_each(cards.plus(card))
    return min(counts[other] for other in cards)


def _can_gin(eleven: Cards) -> bool:
    # The cheap test first: with gin to be had, at most the card to be discarded is loose.
    return deadwood(eleven) <= _HIGHEST_CARD and 0 in deadwood_after_each(eleven).values()


def _up(mask: int) -> int:
    return mask << 1 & _NOT_ACES


def _down(mask: int) -> int:
    return mask >> 1 & _NOT_KINGS


def _partners(card: Card) -> list[Cards]:
    same_rank = Cards(ACES << card.rank).minus(card)
    starts = range(max(card.rank - 2, 0), min(card.rank, 10) + 1)
    runs = [Cards(0b111 << Card.of(start, card.suit)).minus(card) for start in starts]
    return [same_rank.minus(other) for other in same_rank] + runs


_PARTNERS = [_partners(card) for card in ALL_CARDS]
