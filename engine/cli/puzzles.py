"""`puzzles`: the shipped puzzles. `mine`: more of them."""

import argparse
import json
from collections import Counter
from itertools import islice
from pathlib import Path

from engine.cli.inputs import AddParser, whole_number
from engine.errors import GinError
from engine.plurals import counted
from engine.puzzles import Puzzle, Theme, collection, shipped

SEED = 1
COUNT = 1000


def register(add_parser: AddParser) -> None:
    listing = add_parser("puzzles", help="count the shipped puzzles, or print them")
    listing.add_argument("--json", action="store_true", help="print each as a line of JSON")
    listing.set_defaults(run=_list)
    mining = add_parser("mine", help="mine puzzles from played hands")
    add = mining.add_argument
    add("file", metavar="FILE", type=Path, help="gets the puzzles, after any that it holds")
    add("--seed", type=whole_number(0), default=SEED, help=f"default {SEED}")
    add("--count", type=whole_number(1), default=COUNT, help=f"in all; default {COUNT}")
    mining.set_defaults(run=_mine)


def _list(options: argparse.Namespace) -> None:
    puzzles = shipped().values()
    if options.json:
        print("\n".join(map(_as_json, puzzles)))
        return
    counts = Counter(puzzle.theme for puzzle in puzzles)
    for theme in Theme:
        print(f"{counts[theme]:5,}  {theme.label}")
    print(f"{counts.total():5,}  in all")


def _as_json(puzzle: Puzzle) -> str:
    answers, lure = list(map(str, puzzle.answers)), str(puzzle.lure)
    return json.dumps(
        {"record": puzzle.record, "answers": answers, "lure": lure, "theme": puzzle.theme}
    )


def _mine(options: argparse.Namespace) -> None:
    try:
        options.file.touch()
        held = _fill(options.file, options.seed, options.count)
    except OSError as error:
        raise GinError(f"Cannot write to {options.file}: {error.strerror}.") from None
    print(f"{options.file} holds {counted(held, 'puzzle')}.")


def _fill(path: Path, seed: int, count: int) -> int:
    from tqdm import tqdm

    from engine.puzzles.mining import mine

    earlier = collection.read(path)
    total = max(count, len(earlier))
    found = islice(mine(seed, earlier), total - len(earlier))
    for puzzle in tqdm(found, total=total, initial=len(earlier), unit="puzzle", disable=None):
        collection.append(path, puzzle)
    return total
