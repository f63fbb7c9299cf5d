"""Luck averages exactly zero over the cards that could have come, whatever was played before."""

from dataclasses import replace
from statistics import fmean

import pytest

from engine.coach.review.luck import luck_of_the_deal, luck_of_the_draws
from engine.deal import Deal
from engine.hand import HandState
from engine.moves import STOCK
from engine.rules import Rules
from engine.seats import Seat
from tests.engine.positions import WORKED, deal, play, random_positions

ONE_FROM_GIN = "2C 3C 4C 8D 8H 8S JH QH KH 9D"


def with_on_top(hand, card):
    top = hand.stock[0]
    deck = tuple({card: top, top: card}.get(each, each) for each in hand.deal.deck)
    return replace(hand, deal=Deal(deck, hand.deal.dealer))


@pytest.mark.parametrize("opening", ["pass, pass", "take, discard 9C"], ids=["yours", "hers"])
def test_a_draw_averages_zero_over_the_stock(opening):
    hand = play(HandState.start(WORKED, Rules()), opening)
    lucks = [
        luck_of_the_draws(with_on_top(hand, card).play(STOCK), Seat.FIRST) for card in hand.stock
    ]
    assert fmean(lucks) == pytest.approx(0, abs=1e-6)
    assert min(lucks) < 0 < max(lucks)


@pytest.mark.parametrize("seed", range(4))
def test_a_deal_is_as_lucky_as_the_exchanged_deal_is_unlucky(seed):
    hand = next(random_positions(seed))
    exchanged = HandState.start(Deal(hand.deal.swapped().deck, hand.deal.dealer), hand.table.rules)
    assert luck_of_the_deal(hand, Seat.FIRST) == -luck_of_the_deal(exchanged, Seat.FIRST) != 0


def test_drawing_gin_is_good_luck_for_you_and_her_drawing_it_is_bad():
    yours = HandState.start(deal(you=ONE_FROM_GIN, stock="TH"), Rules())
    hers = HandState.start(deal(loretta=ONE_FROM_GIN, stock="TH", dealer=Seat.FIRST), Rules())
    good, bad = (
        luck_of_the_draws(play(hand, "pass, pass, stock"), Seat.FIRST) for hand in (yours, hers)
    )
    assert bad < 0 < good
