import pytest

from engine.errors import GinError, TooLongError
from engine.record import format_record, parse_record
from tests.engine.positions import WORKED_HAND, longest_hand

TALK = "Nice to hear from you.\n" * 1000


@pytest.mark.parametrize(
    "text", [TALK + WORKED_HAND, WORKED_HAND + TALK, TALK + WORKED_HAND + TALK]
)
def test_talk_around_a_record_changes_nothing(text):
    assert parse_record(text, quickly=True).moves == parse_record(WORKED_HAND).moves


def test_a_fault_keeps_its_line_number():
    with pytest.raises(GinError, match="Line 1008: Move 1") as quick:
        parse_record(TALK + WORKED_HAND.partition("Moves:")[0] + "Moves: knock 2C", quickly=True)
    assert not isinstance(quick.value, TooLongError)


def test_moves_far_below_are_never_dropped():
    deal, label, moves = WORKED_HAND.partition("Moves:")
    text = deal + TALK + label + moves
    assert parse_record(text).moves == parse_record(WORKED_HAND).moves
    with pytest.raises(TooLongError):
        parse_record(text, quickly=True)


def test_a_record_as_it_was_written_is_read_at_any_length():
    hand = longest_hand()
    text = "\n" + format_record(hand).replace("\n", "\r\n") + "\r\n "
    assert parse_record(text, quickly=True).moves == hand.moves
