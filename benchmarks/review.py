"""Measures the review. Prints the tables in docs/review.md and draws its plot."""

import argparse
import time
from collections.abc import Iterable, Sequence
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev
from typing import NamedTuple

import numpy as np

from benchmarks.review_hands import STRONG, played, sampled_views
from benchmarks.review_playouts import as_she_held, by_belief, real_loss
from benchmarks.review_plot import Decile, plot
from engine.cli.inputs import whole_number
from engine.coach.review import VERSION, Grade, Report, review_hand
from engine.coach.review.master import worth
from engine.coach.review.reasons import NO_ONE_FACT
from engine.hand import Hand
from engine.loretta import Level

PLAYERS = ("random", Level.EASY, Level.STANDARD, Level.EXPERT)
PLOT = Path(__file__).parents[1] / "docs" / "img" / "review-calibration.svg"
# A decile's mean needs many more hands than a level's, and they cost much less.
CALIBRATION_HANDS_PER_HAND = 12
HANDS_PER_ERROR_PLAYED_OUT = 2


class Reviewed(NamedTuple):
    hand: Hand
    report: Report
    seconds: float


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=whole_number(50), default=1000, help="for each player")
    hands = parser.parse_args().hands
    print(f"Review version {VERSION}")
    _calibration(hands * CALIBRATION_HANDS_PER_HAND)
    reviews = {name: _review(name, hands) for name in PLAYERS}
    _levels(reviews)
    _speed_and_reasons([one for name in PLAYERS for one in reviews[name]])
    # Random play's blunders are so gross that they would flatter the result.
    _playouts(reviews[Level.EASY] + reviews[Level.STANDARD], hands // HANDS_PER_ERROR_PLAYED_OUT)


def _calibration(hands: int) -> None:
    series = {f"{level.title()} in both seats": _deciles(level, hands) for level in STRONG}
    PLOT.parent.mkdir(parents=True, exist_ok=True)
    PLOT.write_text(plot(series))
    rows = [
        [number, *(f"{value:+.1f}" for one in pair for value in (*one, one.real - one.predicted))]
        for number, pair in enumerate(zip(*series.values(), strict=True), start=1)
    ]
    head = [name for level in STRONG for name in (f"{level.title()}: predicted", "Real", "Gap")]
    _table(["Decile", *head], rows)


def _deciles(level: Level, hands: int) -> list[Decile]:
    samples = sorted((worth(view), real) for view, real in sampled_views(level, "check", hands))
    return [Decile(*tenth.mean(axis=0)) for tenth in np.array_split(np.array(samples), 10)]


def _review(name: str, hands: int) -> list[Reviewed]:
    reviews = []
    for hand in played(name, Level.EXPERT, "levels", hands):
        started = time.perf_counter()
        reviews.append(Reviewed(hand, review_hand(hand), time.perf_counter() - started))
    return reviews


def _levels(reviews: dict[str, list[Reviewed]]) -> None:
    columns = ("accuracy", "luck", "decisions", "rest", "result")
    rows = [
        [name.title(), *(_mean([getattr(one.report.tally, c) for one in all_]) for c in columns)]
        for name, all_ in reviews.items()
    ]
    _table(["Player", *map(str.title, columns)], rows)


def _speed_and_reasons(reviews: list[Reviewed]) -> None:
    times = [1000 * one.seconds for one in reviews]
    print(f"\nA review: median {median(times):.0f} ms, longest {max(times):.0f} ms.")
    reasons = [each.reason for one in reviews for each in one.report.decisions if each.fault]
    vague = sum(reason == NO_ONE_FACT for reason in reasons)
    print(f"Errors with no fact to cite: {vague:,} of {len(reasons):,}.")


def _playouts(reviews: list[Reviewed], errors: int) -> None:
    random, rows = Random(0), []
    for grade in (grade for grade in Grade if grade.is_error):
        found = [(one.hand, d) for one in reviews for d in one.report.decisions if d.grade is grade]
        cases = [
            (list(hand.positions())[decision.step], decision)
            for hand, decision in random.sample(found, min(errors, len(found)))
        ]
        real = [
            _mean([real_loss(*case, sampler, random) for case in cases])
            for sampler in (as_she_held, by_belief)
        ]
        predicted = fmean(decision.loss for _, decision in cases)
        rows.append([grade.title(), len(cases), f"{predicted:.1f}", *real])
    _table(["Grade", "Moves", "Loss given", "With her real cards", "With sampled cards"], rows)


def _mean(values: Sequence[float]) -> str:
    """With its 95% interval."""
    return f"{fmean(values):.1f} ± {1.96 * stdev(values) / sqrt(len(values)):.1f}"


def _table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print()
    for row in (head, ["---"] * len(head), *rows):
        print(f"| {' | '.join(map(str, row))} |", flush=True)


if __name__ == "__main__":
    main()
