"""Plays the ladder in docs/loretta.md and prints it as that page's table.

Row numbers as arguments play only those rows.
"""

import os
import sys

from tqdm import tqdm

from engine.lab.arena import Match, play_match
from engine.lab.standing import Standing
from engine.rules import Rules

GAMES = 4000
# Row n plays seed FIRST_SEED + n. These are kept for this ladder: tune on other seeds.
FIRST_SEED = 9000
PLAIN = Rules()
OKLAHOMA = Rules(oklahoma=True, big_gin=True, target=150)
ROWS = (
    ("easy", "baseline", PLAIN),
    ("standard", "baseline", PLAIN),
    ("expert", "baseline", PLAIN),
    ("master", "baseline", PLAIN),
    ("expert", "standard", PLAIN),
    ("master", "expert", PLAIN),
    ("master", "gin-only", PLAIN),
    ("master", "hasty", PLAIN),
    ("standard", "easy", OKLAHOMA),
    ("expert", "standard", OKLAHOMA),
    ("master", "expert", OKLAHOMA),
)


def play_row(number: int) -> str:
    first, second, rules = ROWS[number - 1]
    match, standing = Match(first, second, GAMES // 2, FIRST_SEED + number, rules, 0), Standing()
    pairs = play_match(match, jobs=os.cpu_count() or 1)
    for pair in tqdm(pairs, total=match.pairs, unit="pair", leave=False, disable=None):
        standing.add(pair)
    low, high = standing.interval
    return (
        f"| {number} | `{first}` | `{second}` | {'Oklahoma' if rules.oklahoma else 'default'} "
        f"| {standing.share:.1%} | {low:.1%} to {high:.1%} | {standing.points_per_hand:+.2f} |"
    )


def main() -> None:
    print("| Row | Player | Against | Rules | Games won | 95% interval | Points a hand |")
    print("|---|---|---|---|---|---|---|")
    for number in map(int, sys.argv[1:] or range(1, len(ROWS) + 1)):
        print(play_row(number), flush=True)


if __name__ == "__main__":
    main()
