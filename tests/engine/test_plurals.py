import pytest

from engine.errors import IllegalError
from engine.plurals import counted
from engine.record import parse_record
from tests.engine.positions import WORKED_HAND


def test_only_one_is_singular():
    said = [counted(number, "hand") for number in (0, 1, 1.0, 1.5, 2, 1_200_000)]
    assert said == ["0 hands", "1 hand", "1 hand", "1.5 hands", "2 hands", "1,200,000 hands"]


def test_a_record_with_one_card_in_a_hand_says_so():
    with pytest.raises(IllegalError, match="You has 1 card, not 10"):
        parse_record(WORKED_HAND.replace("4H 5H 6H 9C 9D 9S JS QS KS QD", "4H"))
