"""Counts every possible hand of ten, for the table in games/study/stats/chance.py."""

from collections import Counter
from itertools import product

import numpy as np
from numpy.typing import NDArray

from engine.loretta.kernels.compiler import kernel
from engine.loretta.kernels.counting import deadwood

Masks = NDArray[np.int64]


@kernel
def tally(clubs: Masks, diamonds: Masks, hearts: Masks, spades: Masks) -> Masks:
    counts = np.zeros(101, np.int64)
    for club in clubs:
        for diamond in diamonds:
            for heart in hearts:
                for spade in spades:
                    counts[deadwood(club | diamond << 13 | heart << 26 | spade << 39)] += 1
    return counts


def main() -> None:
    holdings = [np.array([m for m in range(1 << 13) if m.bit_count() == n]) for n in range(11)]
    # Suits are interchangeable, so each pattern of suit lengths is counted once and multiplied.
    shapes = Counter(tuple(sorted(s)) for s in product(range(11), repeat=4) if sum(s) == 10)
    totals = [tally(*(holdings[n] for n in shape)) * ways for shape, ways in shapes.items()]
    print(np.trim_zeros(np.sum(totals, axis=0), "b").tolist())


if __name__ == "__main__":
    main()
