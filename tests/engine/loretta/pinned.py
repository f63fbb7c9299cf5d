"""The recorded positions that pin each version of each level.

After adding a version, run `python -m tests.engine.loretta.pinned master@2` with its name.
"""

import json
import sys
from pathlib import Path

from engine.loretta import Opponent
from engine.record import parse_record

FOLDER = Path(__file__).parent / "versions"
HANDS = [json.loads(line) for line in (FOLDER / "hands.jsonl").read_text().splitlines()]


def recording(opponent):
    return FOLDER / f"{opponent}.txt"


def answers(opponent):
    """A line for each recorded hand, with her move at every position of it."""
    for hand in HANDS:
        live = [each for each in parse_record(hand["record"]).positions() if each.result is None]
        views = [each.view(each.table.turn, tuple(hand["scores"])) for each in live]
        yield ", ".join(str(opponent.choose(view)) for view in views)


def pin(opponent):
    lines = [f"{line}\n" for line in answers(opponent)]
    # Mode "x": a version, once recorded, is never recorded again.
    with recording(opponent).open("x") as file:
        file.writelines(lines)


if __name__ == "__main__":
    pin(Opponent.parse(sys.argv[1]))
