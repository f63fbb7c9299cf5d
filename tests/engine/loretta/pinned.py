"""The recorded positions that pin each version of Loretta.

After changing how she plays, raise `VERSION` and run `python -m tests.engine.loretta.pinned`.
"""

import json
from pathlib import Path

from engine.loretta import VERSION, Level, choose
from engine.record import format_record, parse_record
from tests.engine.loretta.played import played

RECORDING = Path(__file__).parent / "versions" / f"{VERSION}.jsonl"


def answers(record, scores):
    """Each level's move at every position of a recorded hand."""
    hands = [hand for hand in parse_record(record).positions() if hand.result is None]
    views = [hand.view(hand.table.turn, tuple(scores)) for hand in hands]
    return {level: ", ".join(str(choose(level, view)) for view in views) for level in Level}


def record_version():
    # Mode "x": a version, once recorded, is never recorded again.
    with RECORDING.open("x") as file:
        for seed in range(40):
            hands, scores = played(list(Level)[seed % len(Level)], seed)
            record = format_record(hands[-1])
            line = {"record": record, "scores": scores, "answers": answers(record, scores)}
            print(json.dumps(line), file=file)


if __name__ == "__main__":
    record_version()
