"""The yardstick: the reference policy of the EAAI-2021 Gin Rummy challenge."""

from itertools import pairwise
from random import Random

from engine.cards import Card
from engine.loretta.conduct import decline, gin
from engine.loretta.outs import meld_makers
from engine.moves import TAKE, Kind, Move, discard, knock
from engine.table import Phase
from engine.view import SeatView


def choose(view: SeatView) -> Move:
    """Takes a card that melds, discards for the lowest count, and knocks as soon as it may."""
    if view.table.phase is not Phase.DISCARD:
        melds = TAKE in view.table.draws and view.table.pile[-1] in meld_makers(view.cards)
        return TAKE if melds else decline(view)
    every, repeats = view.discard_counts(), _repeats(view)
    counts = {card: count for card, count in every.items() if card not in repeats} or every
    lowest = min(counts.values())
    # Seeded by the position, so that a match can be repeated move for move.
    random = Random(view.cards.mask * 64 + view.table.stock_size)
    card = random.choice([card for card, count in counts.items() if count == lowest])
    if lowest > view.table.knock_limit:
        return discard(card)
    return gin(view, [knock(card)]) or knock(card)


def _repeats(view: SeatView) -> set[Card | None]:
    """What it threw on earlier turns of this hand after drawing the card it has just drawn."""
    stock_draws = iter(view.stock_draws)
    own = [
        next(stock_draws) if kind is Kind.STOCK else card
        for seat, kind, card in view.table.history
        if seat is view.seat and kind is not Kind.PASS
    ]
    turns = list(pairwise(own))[::2]
    return {thrown for drawn, thrown in turns if drawn == own[-1]}
