"""Times deadwood, called from Python, against OpenSpiel and RLCard on the same hands.

Each solver gets ten cards in its own form, made before the clock starts.
"""

from collections.abc import Callable, Sequence
from random import Random
from time import thread_time
from typing import Any

import pyspiel
from rlcard.games.gin_rummy.utils import melding, utils

from engine import melds
from engine.cards import PACK, Cards
from engine.loretta.kernels import counting

HANDS = 10_000
REPEATS = 5
RICH_RANKS = 5


def rlcard_deadwood(cards: list[Any]) -> int:
    clusters = melding.get_best_meld_clusters(cards)
    return int(utils.get_deadwood_count(cards, clusters[0] if clusters else []))


# Each solver, and how to put a hand into its form.
SOLVERS: dict[str, tuple[Callable[[Any], int], Callable[[Cards], Any]]] = {
    "OpenSpiel": (
        pyspiel.gin_rummy.GinRummyUtils(13, 4, 10).min_deadwood,
        lambda cards: list(map(int, cards)),
    ),
    "RLCard": (rlcard_deadwood, lambda cards: list(map(utils.card_from_card_id, cards))),
    "engine.melds": (melds.deadwood, lambda cards: cards),
    "kernel": (counting.deadwood, lambda cards: cards.mask),
}


def deal(random: Random, ranks: int) -> Cards:
    """Ten cards from this many neighbouring ranks. The fewer, the more their melds overlap."""
    lowest = random.randrange(14 - ranks)
    return Cards.of(random.sample([card for card in PACK if 0 <= card.rank - lowest < ranks], 10))


def microseconds(solve: Callable[[Any], int], hands: Sequence[Any]) -> float:
    started = thread_time()
    for hand in hands:
        solve(hand)
    return (thread_time() - started) / len(hands) * 1e6


def compare(title: str, hands: list[Cards]) -> None:
    print(f"{title}: {len(hands):,} hands, best of {REPEATS}, thread CPU time")
    expected, times = list(map(melds.deadwood, hands)), {}
    for name, (solve, convert) in SOLVERS.items():
        given = list(map(convert, hands))
        if list(map(solve, given)) != expected:
            raise SystemExit(f"{name} disagrees with the rules.")
        times[name] = min(microseconds(solve, given) for _ in range(REPEATS))
        speed = times["OpenSpiel"] / times[name]
        print(f"  {name:13} {times[name]:8.2f} µs {speed:7.2f} × OpenSpiel's speed")


def main() -> None:
    random = Random(1)
    compare("Random", [deal(random, 13) for _ in range(HANDS)])
    compare("Meld-rich", [deal(random, RICH_RANKS) for _ in range(HANDS)])


if __name__ == "__main__":
    main()
