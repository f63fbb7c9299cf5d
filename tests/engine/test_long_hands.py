import pytest

from engine.hand import Positions
from engine.record import format_record, parse_record
from tests.engine.positions import longest_hand, random_positions


@pytest.mark.parametrize("seed", range(10))
def test_positions_are_those_that_the_moves_lead_through(seed):
    *_, last = random_positions(seed)
    positions = Positions(last.deal, last.table.rules, last.moves)
    assert list(positions) == positions[:] == list(last.positions())
    assert positions[-1] == last


def test_the_longest_hand_reads_the_same_as_written_and_as_pasted():
    hand = longest_hand()
    record = format_record(hand, {"Level": "easy"})
    assert len(hand.moves) > 2800
    assert parse_record(record) == parse_record(f"Look at this:\n{record}") == hand
