"""How the review's benchmarks print their results."""

from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean, stdev


def with_interval(values: Sequence[float]) -> str:
    """The mean, with its 95% interval."""
    return f"{fmean(values):.1f} ± {1.96 * stdev(values) / sqrt(len(values)):.1f}"


def print_table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print()
    for row in (head, ["---"] * len(head), *rows):
        print(f"| {' | '.join(map(str, row))} |", flush=True)
