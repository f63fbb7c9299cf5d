"""Plays the rows of ladder.csv, and prints them as a table for docs/figures.md.

Row numbers as arguments play only those rows. The file's last column records the percentage of
games won, from which Loretta's ratings are fitted.
"""

import csv
import os
import sys
from pathlib import Path

from tqdm import tqdm

from benchmarks.harness import print_table
from engine.lab.arena import Match, play_match
from engine.lab.standing import ArenaStanding
from engine.rules import Rules

# Row n plays seed FIRST_SEED + n. These are kept for this ladder: tune on other seeds.
FIRST_SEED = 9000
RULES = {"default": Rules(), "Oklahoma": Rules(oklahoma=True, big_gin=True, target=150)}
ROWS = list(csv.DictReader(Path(__file__).with_suffix(".csv").read_text().splitlines()))


def play_row(number: int) -> list[object]:
    row, standing = ROWS[number - 1], ArenaStanding()
    first, second, rules, games = row["player"], row["against"], row["rules"], int(row["games"])
    match = Match(first, second, games // 2, FIRST_SEED + number, RULES[rules], 0)
    pairs = play_match(match, jobs=os.cpu_count() or 1)
    for pair in tqdm(pairs, total=match.pairs, unit="pair", leave=False, disable=None):
        standing.add(pair)
    low, high = standing.interval
    return [
        *(number, f"`{first}`", f"`{second}`", rules, f"{games:,}", f"{standing.share:.1%}"),
        *(f"{low:.1%} to {high:.1%}", f"{standing.points_per_hand:+.2f}"),
    ]


def main() -> None:
    head = ["Row", "Player", "Against", "Rules", "Games", "Won", "95% interval", "Points a hand"]
    print_table(head, map(play_row, map(int, sys.argv[1:] or range(1, len(ROWS) + 1))))


if __name__ == "__main__":
    main()
