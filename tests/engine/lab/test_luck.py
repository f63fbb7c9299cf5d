import numpy as np
import pytest

from engine.lab.kernels.luck import luck_of_the_draw
from engine.loretta.kernels.compiler import blank
from engine.loretta.kernels.sparring import AT_ONCE, GIN_ONLY
from engine.loretta.kernels.stakes import EVEN_RACE
from engine.loretta.kernels.turns import BOUT, deal
from engine.rules import STOCK_SIZE
from engine.seats import Seat
from tests.engine import positions

DRAWER, OTHER = 0, 1


def luck_by_card(seat, knocks):
    """With each card of the stock on top. The 6♥ gives the drawer gin, and an ace a knock."""
    cards = positions.deal("2C 3C 4C 8D 8H 8S 3H 4H 5H KS", "9S JD QC", upcard="KD", stock="6H AD")
    assert cards.dealer is Seat.SECOND
    bout, luck = blank(BOUT), {}
    bout["deck"], bout["limit"], bout["multiplier"] = cards.deck, 10, 1
    bout["leader"]["knocks"] = knocks
    deal(bout, EVEN_RACE)
    for card in cards.stock:
        luck[str(card)] = luck_of_the_draw(bout, EVEN_RACE, seat, 5.0)
        bout["deck"][-STOCK_SIZE:] = np.roll(bout["deck"][-STOCK_SIZE:], -1)
    return luck


@pytest.mark.parametrize("seat", [DRAWER, OTHER])
@pytest.mark.parametrize("knocks", [AT_ONCE, GIN_ONLY])
def test_luck_averages_nothing_so_taking_it_out_bends_no_lesson(seat, knocks):
    assert sum(luck_by_card(seat, knocks).values()) == pytest.approx(0, abs=1e-9)


def test_a_gin_card_is_good_luck_for_the_drawer_and_bad_for_the_other():
    assert luck_by_card(DRAWER, AT_ONCE)["6H"] > 10
    assert luck_by_card(OTHER, AT_ONCE)["6H"] < -10


def test_a_card_that_allows_a_knock_hurts_only_if_the_drawer_would_knock():
    assert luck_by_card(OTHER, AT_ONCE)["AD"] < 0 < luck_by_card(OTHER, GIN_ONLY)["AD"]
