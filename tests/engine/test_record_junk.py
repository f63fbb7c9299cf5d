import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import GinError
from engine.record import file_text, format_record, parse_record
from tests.engine.positions import WORKED_HAND

PIECES = st.text(max_size=8) | st.sampled_from(
    ["\n", ":", ",", "\nMoves: ", "9" * 5000, " KD", "²"]
)
EDITS = st.lists(st.tuples(st.integers(0, len(WORKED_HAND)), st.integers(0, 9), PIECES), max_size=4)


def check(text):
    """A hand that prints and reads back, or one printable line of refusal."""
    try:
        hand = parse_record(file_text(text) if isinstance(text, bytes) else text)
    except GinError as error:
        return str(error).isprintable()
    return parse_record(format_record(hand)) == hand


@pytest.mark.slow
@settings(max_examples=500)
@given(EDITS)
def test_a_mangled_record_is_read_or_refused(edits):
    text = WORKED_HAND
    for start, length, piece in edits:
        text = text[:start] + piece + text[start + length :]
    assert check(text)


@given(st.binary())
def test_any_bytes_are_read_or_refused(data):
    assert check(data)
    assert check(WORKED_HAND.encode() + data)
