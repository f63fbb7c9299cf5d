"""Which of a hand's equally good arrangements its player is shown."""

from collections.abc import Iterator

from engine.cards import Card, Cards
from engine.melds import Arrangement, best_arrangements, deadwood_after_each
from engine.view import SeatView


def arrange(view: SeatView) -> Arrangement:
    """Gives the melds and loose cards that this seat is shown."""
    return _steadiest(_options(view.cards, view.table.just_taken), view.earlier_cards())


def _steadiest(options: list[Arrangement], earlier: Iterator[Cards]) -> Arrangement:
    """Picks the arrangement most like the last, so that cards keep their places."""
    before = next(earlier, None) if len(options) > 1 else None
    if before is None:
        return options[0]
    kept = _pairs(_steadiest(_options(before), earlier))
    return max(options, key=lambda option: len(_pairs(option) & kept))


def _options(cards: Cards, just_taken: Card | None = None) -> list[Arrangement]:
    """The best arrangements. With eleven cards, those that lead to the count on show."""
    best = best_arrangements(cards)
    if len(cards) < 11 or not best[0].loose:
        return best
    counts = {card: n for card, n in deadwood_after_each(cards).items() if card != just_taken}
    lowest = min(counts.values())
    options = (
        Arrangement(kept.melds, kept.loose.plus(card))
        for card, count in counts.items()
        if count == lowest
        for kept in best_arrangements(cards.minus(card))
    )
    return list(dict.fromkeys(options))


def _pairs(arrangement: Arrangement) -> set[tuple[Card, Card]]:
    return {(one, other) for meld in arrangement.melds for one in meld for other in meld}
