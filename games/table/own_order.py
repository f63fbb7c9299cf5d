"""Your cards as you arranged them. The order is for your eyes only, and changes no count."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.cards import Card, Cards, format_cards, parse_cards
from engine.errors import UnreadableError
from engine.melds import Arrangement, best_arrangement
from engine.moves import Kind
from engine.rules import HAND_SIZE
from engine.view import SeatView
from games.table.sorting import LONGEST_ROW, CardPlace, Rows, places_of, row_break, rows

SMALLEST_MELD = 3


class Order(NamedTuple):
    step: int
    """How many moves had been made. Cards drawn since then go at the end."""
    upper: tuple[Card, ...]
    lower: tuple[Card, ...]

    @staticmethod
    def parse(text: str) -> Order:
        """Reads "12: 4H 5H 6H / KD 2C"."""
        step, _, cards = text.partition(":")
        upper, _, lower = cards.partition("/")
        if not (step.isdecimal() and len(step) <= 4):
            raise UnreadableError("An order looks like 12: 4H 5H 6H / KD 2C.")
        order = Order(int(step), parse_cards(upper), parse_cards(lower))
        if len(Cards.of(order.upper + order.lower)) > HAND_SIZE + 1:
            raise UnreadableError("An order lists eleven cards at most.")
        return order

    @staticmethod
    def of(step: int, laid_out: Rows) -> Order:
        upper, lower = (tuple(place.card for place in row) for row in laid_out)
        return Order(step, upper, lower)

    def __str__(self) -> str:
        return f"{self.step}: {format_cards(self.upper)} / {format_cards(self.lower)}"


def sorted_once(view: SeatView, *, by_suit: bool = False) -> Order:
    """The cards sorted as they were dealt, for a player who wants no sorting after that."""
    *_, dealt = view.cards, *view.earlier_cards()
    return Order.of(0, rows(best_arrangement(dealt), by_suit=by_suit))


def rows_in(order: Order, view: SeatView) -> Rows:
    placed = view.cards - Cards.of(set(_draws(view, since=order.step)))
    upper, lower = ([card for card in row if card in placed] for row in (order.upper, order.lower))
    drawn = {card: turn for turn, card in enumerate(_draws(view))}
    rest = sorted(view.cards - Cards.of(upper + lower), key=lambda card: drawn.get(card, -1))
    places = _with_bars([*upper, *lower, *rest])
    # A row of seven is cramped, so it lasts only while it is exactly what the player made.
    longest = LONGEST_ROW - (len(places) != len(order.upper + order.lower) or bool(rest))
    fits = max(len(upper), len(places) - len(upper)) <= longest
    cut = len(upper) if fits else row_break(places)
    return places[:cut], places[cut:]


def barred(order: Order, view: SeatView) -> Arrangement:
    """The melds that have a gold bar in this order, which may not be the best ones."""
    line = [place.card for row in rows_in(order, view) for place in row]
    melds = tuple(Cards.of(group) for group, is_meld in _neighbours_that_meld(line) if is_meld)
    return Arrangement(melds, view.cards - Cards.of(card for meld in melds for card in meld))


def _draws(view: SeatView, since: int = 0) -> Iterator[Card]:
    from_stock = iter(view.stock_draws)
    for step, (seat, kind, card) in enumerate(view.table.history):
        if seat is view.seat and kind in (Kind.STOCK, Kind.TAKE):
            drawn = card or next(from_stock)
            if step >= since:
                yield drawn


def _with_bars(cards: list[Card]) -> list[CardPlace]:
    groups: list[tuple[list[Card], bool]] = []
    for group, is_meld in _neighbours_that_meld(cards):
        if groups and not is_meld and not groups[-1][1]:
            groups[-1][0].extend(group)
        else:
            groups.append((group, is_meld))
    return [place for group, is_meld in groups for place in places_of(group, is_meld=is_meld)]


def _neighbours_that_meld(cards: list[Card]) -> list[tuple[list[Card], bool]]:
    """Cuts the line into melds and single cards, so as to leave the least loose."""
    best: list[tuple[int, list[tuple[list[Card], bool]]]] = [(0, [])]
    for end, card in enumerate(cards, start=1):
        ways = [
            (best[start][0], [*best[start][1], (cards[start:end], True)])
            for start in range(end - SMALLEST_MELD + 1)
            if _is_meld(cards[start:end])
        ]
        ways.append((best[-1][0] + card.value, [*best[-1][1], ([card], False)]))
        best.append(min(ways, key=lambda way: way[0]))
    return best[-1][1]


def _is_meld(cards: Sequence[Card]) -> bool:
    ranks = {card.rank for card in cards}
    in_sequence = max(ranks) - min(ranks) == len(cards) - 1
    return len(ranks) == 1 or (in_sequence and len({card.suit for card in cards}) == 1)
