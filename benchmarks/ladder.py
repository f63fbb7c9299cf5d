"""Plays the ladder in docs/loretta.md and prints it as that page's table.

Row numbers as arguments play only those rows.
"""

import os
import sys

from tqdm import tqdm

from engine.lab.arena import Match, play_match
from engine.lab.standing import Standing
from engine.rules import Rules

# Row n plays seed FIRST_SEED + n. These are kept for this ladder: tune on other seeds.
FIRST_SEED = 9000
PLAIN = Rules()
OKLAHOMA = Rules(oklahoma=True, big_gin=True, target=150)
# The players, the rules and the number of games.
ROWS = (
    ("easy", "baseline", PLAIN, 4000),
    ("standard", "baseline", PLAIN, 4000),
    ("expert@1", "baseline", PLAIN, 4000),
    ("master@1", "baseline", PLAIN, 4000),
    ("expert@1", "standard", PLAIN, 4000),
    ("master@1", "expert@1", PLAIN, 4000),
    ("master@1", "gin-only", PLAIN, 4000),
    ("master@1", "hasty", PLAIN, 4000),
    ("standard", "easy", OKLAHOMA, 4000),
    ("expert@1", "standard", OKLAHOMA, 4000),
    ("master@1", "expert@1", OKLAHOMA, 4000),
    ("master@2", "master@1", PLAIN, 8000),
    ("master@2", "hasty", PLAIN, 8000),
    ("master@2", "baseline", PLAIN, 8000),
    ("master@2", "gin-only", PLAIN, 8000),
    ("master@2", "master@1", OKLAHOMA, 4000),
    ("expert@2", "expert@1", PLAIN, 3000),
    ("master@3", "master@2", PLAIN, 3000),
)


def play_row(number: int) -> str:
    first, second, rules, games = ROWS[number - 1]
    match, standing = Match(first, second, games // 2, FIRST_SEED + number, rules, 0), Standing()
    pairs = play_match(match, jobs=os.cpu_count() or 1)
    for pair in tqdm(pairs, total=match.pairs, unit="pair", leave=False, disable=None):
        standing.add(pair)
    low, high = standing.interval
    return (
        f"| {number} | `{first}` | `{second}` | {'Oklahoma' if rules.oklahoma else 'default'} "
        f"| {games:,} | {standing.share:.1%} | {low:.1%} to {high:.1%} "
        f"| {standing.points_per_hand:+.2f} |"
    )


def main() -> None:
    print("| Row | Player | Against | Rules | Games | Won | 95% interval | Points a hand |")
    print("|---|---|---|---|---|---|---|---|")
    for number in map(int, sys.argv[1:] or range(1, len(ROWS) + 1)):
        print(play_row(number), flush=True)


if __name__ == "__main__":
    main()
