"""What the cards gave you, in points. Hers count too: her good luck is your bad.

Each figure is what came less the exact average of all that could have come in its place. So it
averages zero over many hands however either seat plays, and however wrong the evaluator is.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

from engine.cards import Cards
from engine.coach.review.master import worth
from engine.hand import HandState
from engine.moves import Kind
from engine.seats import Seat
from engine.table import Table
from engine.view import SeatView


def luck_of_the_deal(hand: HandState, seat: Seat) -> float:
    """Weighs the seat's ten cards against the other's, each as if first to play."""
    deal = hand.deal
    table = Table.start(hand.table.rules, deal.dealer, deal.upcard)
    worths = [worth(SeatView(table.turn, table, deal.cards(each))) for each in Seat]
    return worths[seat] - worths[seat.other]


def luck_of_the_draws(
    hand: HandState, seat: Seat, pause: Callable[[], None] = lambda: None
) -> float:
    luck = []
    for before, after in pairwise(hand.positions()):
        if after.table.history[-1].kind is Kind.STOCK:
            pause()
            luck.append(_luck_of_a_draw(before, after) * (1 if before.table.turn is seat else -1))
    return sum(luck)


def _luck_of_a_draw(before: HandState, after: HandState) -> float:
    """Weighs the card drawn against the stock's average. Each was as likely to be on top."""
    seat = before.table.turn
    held, view = before.cards[seat], after.view(seat)
    worths = {card: worth(replace(view, cards=held.plus(card))) for card in Cards.of(before.stock)}
    return worths[before.stock[0]] - fmean(worths.values())
