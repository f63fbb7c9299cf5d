"""`arena`: a match of mirrored games between two players."""

import argparse
import json
import os
from collections import Counter
from contextlib import closing
from typing import TYPE_CHECKING

from engine.cli.inputs import AddParser, whole_number
from engine.rules import TARGETS, Rules
from engine.showdown import BONUSES, Outcome

if TYPE_CHECKING:
    from engine.lab.standing import ArenaStanding

_PLAYERS = "a level (master, or master@1), baseline, gin-only, hasty, or cmd:COMMAND for a program"


def register(add_parser: AddParser) -> None:
    parser = add_parser("arena", help="measure one player against another")
    add = parser.add_argument
    add("first", metavar="A", help=_PLAYERS)
    add("second", metavar="B", help="the same choices")
    add("--games", type=whole_number(1), default=1000, help="rounded up to pairs (default 1000)")
    add("--seed", type=int, default=0, help="fixes every deal (default 0)")
    add("--oklahoma", action="store_true", help="play Oklahoma gin")
    add("--big-gin", action="store_true", help="allow big gin")
    add("--target", type=int, choices=TARGETS, default=TARGETS[0], help="default 100")
    add("--jobs", type=whole_number(1, 256), default=os.cpu_count() or 1, help="default: each core")
    add(
        "--timeout",
        type=whole_number(1, 86400),
        default=30,
        help="seconds a program has for each answer (default 30)",
    )
    add("--json", action="store_true", help="print the result as JSON")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    from tqdm import tqdm

    from engine.lab.arena import Match, play_match
    from engine.lab.players import check_name
    from engine.lab.standing import ArenaStanding

    for name in (options.first, options.second):
        check_name(name)
    rules, pairs = Rules(options.oklahoma, options.big_gin, options.target), -(-options.games // 2)
    match = Match(options.first, options.second, pairs, options.seed, rules, options.timeout)
    standing = ArenaStanding()
    # `disable=None` shows the bar only on a terminal.
    bar = tqdm(total=2 * pairs, unit="game", leave=False, disable=None)
    with bar, closing(play_match(match, options.jobs)) as played:
        for pair in played:
            standing.add(pair)
            bar.set_postfix_str(f"{standing.share:.1%}", refresh=False)
            bar.update(2)
    print(json.dumps(_summary(standing)) if options.json else _report(options, standing))


def _summary(standing: "ArenaStanding") -> dict[str, object]:
    low, high = standing.interval
    return {
        "games": standing.games,
        "share": standing.share,
        "low": low,
        "high": high,
        "hands": standing.hands,
        "points_per_hand": standing.points_per_hand,
        "won": {outcome: standing.won[outcome] for outcome in BONUSES},
        "lost": {outcome: standing.lost[outcome] for outcome in BONUSES},
        "dead": standing.dead,
    }


def _report(options: argparse.Namespace, standing: "ArenaStanding") -> str:
    (low, high), hands = standing.interval, standing.hands
    return (
        f"{options.first} won {standing.share:.1%} of {standing.games:,} games against "
        f"{options.second} (95% interval {low:.1%} to {high:.1%}).\n"
        f"{standing.points_per_hand:+.2f} points a hand over {hands:,} hands, "
        f"{standing.dead / hands:.1%} of them dead.\n"
        f"Hands won:  {_mix(standing.won, hands)}\n"
        f"Hands lost: {_mix(standing.lost, hands)}"
    )


def _mix(outcomes: Counter[Outcome], hands: int) -> str:
    return ", ".join(f"{outcome} {outcomes[outcome] / hands:.1%}" for outcome in BONUSES)
