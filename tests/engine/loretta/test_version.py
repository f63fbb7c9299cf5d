import json

from engine.loretta import weights
from tests.engine.loretta.pinned import RECORDING, answers


def test_this_version_plays_its_recorded_positions_as_recorded():
    hands = [json.loads(line) for line in RECORDING.read_text().splitlines()]
    assert len(hands) == 40
    for hand in hands:
        assert answers(hand["record"], hand["scores"]) == hand["answers"]


def test_the_weights_are_under_a_megabyte():
    sizes = [path.stat().st_size for path in weights.SHIPPED.glob("*.npz")]
    assert 0 < sum(sizes) < 1_000_000
