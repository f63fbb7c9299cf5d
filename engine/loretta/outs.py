"""The cards that would help a hand."""

from engine.cards import ALL_CARDS, Card, Cards
from engine.melds import ACES, SUIT_MASK, deadwood, deadwood_after_each

# Shifting a mask by one moves each card a rank; these stop a king from becoming the next ace.
_NOT_ACES = ALL_CARDS.mask & ~ACES
_NOT_KINGS = ALL_CARDS.mask & ~(ACES << 12)


def meld_makers(cards: Cards) -> Cards:
    """The other cards that would be in a meld with two of these."""
    return Cards((_run_makers(cards.mask) | _set_makers(cards.mask)) & ~cards.mask)


def partners(card: Card) -> list[Cards]:
    """Each pair of cards that makes a meld with this one."""
    return _PARTNERS[card]


def partners_among(card: Card, cards: Cards) -> list[Cards]:
    return [pair for pair in _PARTNERS[card] if pair.mask & cards.mask == pair.mask]


def melding(cards: Cards, draws: Cards) -> Cards:
    """The `draws` that make or extend a meld, other than by spoiling a better one."""
    count = deadwood(cards)
    return Cards.of(d for d in meld_makers(cards) & draws if deadwood(cards.plus(d)) <= count)


def outs_for(card: Card, cards: Cards, draws: Cards) -> Cards:
    """The `draws` that would put this loose card into a meld."""
    rest = cards.minus(card)
    return Cards.of(
        draw
        for draw in melding(cards, draws)
        if deadwood(cards.plus(draw)) < deadwood(rest.plus(draw)) + card.value
    )


def gin_outs(kept: Cards, live: Cards) -> Cards:
    """The `live` cards that would give these ten gin."""
    return Cards.of(card for card in meld_makers(kept) & live if _can_gin(kept.plus(card)))


def count_after_taking(cards: Cards, card: Card) -> int:
    """The lowest count to be had by taking `card` and discarding another."""
    counts = deadwood_after_each(cards.plus(card))
    return min(counts[other] for other in cards)


def _can_gin(eleven: Cards) -> bool:
    """Whether a discard gives gin. If so, all eleven count at most that card's value."""
    count = deadwood(eleven)
    return any(deadwood(eleven.minus(card)) == 0 for card in eleven if card.value >= count)


def _run_makers(mask: int) -> int:
    up, down = _up(mask), _down(mask)
    return up & _up(up) | up & down | down & _down(down)


def _set_makers(mask: int) -> int:
    clubs, diamonds, hearts, spades = mask, mask >> 13, mask >> 26, mask >> 39
    paired = clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades)
    return (paired & SUIT_MASK) * ACES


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
