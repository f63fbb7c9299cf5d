from pathlib import Path

import pytest

from engine.narration import describe_ending
from engine.record import parse_record

SEEDS = Path(__file__).parents[2] / "seeds"
ENDINGS = {
    "1-worked-hand": "You knocked with the Q♦ face down, and scored 23.",
    "3-undercut": "You knocked with the K♣ face down. Loretta undercut the knock and scored 16.",
    "4-waiting-for-gin": "You went gin with the 6♠ face down, and scored 60.",
    "5-big-gin": "You laid down all eleven cards, and scored 90.",
    "7-dead-hand": "You discarded the 3♠. The hand is dead, and nobody scores.",
}


@pytest.mark.parametrize("deal", ENDINGS)
def test_the_last_move_is_told_once_with_its_result(deal):
    hand = parse_record((SEEDS / f"{deal}.txt").read_text(encoding="utf-8"))
    assert describe_ending(hand.table.history[-1], hand.result) == ENDINGS[deal]
