"""What the cards gave you, in points. Hers count too: her good luck is your bad.

Each figure is what came less the exact average of all that could have come in its place. So it
averages zero over many hands however either seat plays, and however wrong the evaluator is.
"""

from dataclasses import replace
from itertools import pairwise
from statistics import fmean

from engine.cards import Cards
from engine.coach.review.master import worth
from engine.hand import Hand
from engine.moves import Kind
from engine.seats import Seat
from engine.table import Table
from engine.view import SeatView


def luck_of_the_deal(hand: Hand) -> float:
    """Your ten cards against hers, each as if first to play. They were as likely to be swapped."""
    deal = hand.deal
    table = Table.start(hand.table.rules, deal.dealer, deal.upcard)
    yours, hers = (worth(SeatView(table.turn, table, deal.cards(seat))) for seat in Seat)
    return yours - hers


def luck_of_the_draws(hand: Hand) -> float:
    return sum(
        _luck_of_a_draw(before, after)
        for before, after in pairwise(hand.positions())
        if after.table.history[-1].kind is Kind.STOCK
    )


def _luck_of_a_draw(before: Hand, after: Hand) -> float:
    """No decision can depend on the stock's order, so each of its cards was as likely on top."""
    seat = before.table.turn
    held, view = before.cards[seat], after.view(seat)
    worths = {card: worth(replace(view, cards=held.plus(card))) for card in Cards.of(before.stock)}
    gain = worths[before.stock[0]] - fmean(worths.values())
    return gain if seat is Seat.YOU else -gain
