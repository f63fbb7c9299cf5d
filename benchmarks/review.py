"""Measures the review's values, accuracy, split and speed, and plots them for docs/figures.md."""

import argparse
import time
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

import numpy as np

from benchmarks.harness import print_table, with_interval
from benchmarks.review_hands import STRONG, played, sampled_views
from benchmarks.review_plot import Decile, plot
from engine.cli.inputs import whole_number
from engine.coach.review import VERSION, HandReview, Rest, review_hand
from engine.coach.review.master import worth
from engine.hand import HandState
from engine.loretta import Level
from engine.seats import Seat

PLAYERS = ("random", Level.EASY, Level.STANDARD, Level.EXPERT)
PLOT = Path(__file__).parents[1] / "docs" / "img" / "review-calibration.svg"
# A decile's mean needs many more hands than a level's, and they cost much less.
CALIBRATION_HANDS_PER_HAND = 20


class Reviewed(NamedTuple):
    hand: HandState
    report: HandReview
    seconds: float


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=whole_number(50), default=150, help="for each player")
    hands = parser.parse_args().hands
    print(f"Review version {VERSION}")
    _calibration(hands * CALIBRATION_HANDS_PER_HAND)
    reviews = {name: _review(name, hands) for name in PLAYERS}
    _levels(reviews)
    # Random play's long and hopeless hands are nothing like a person's.
    sensible = [one for name in PLAYERS[1:] for one in reviews[name]]
    _rest(sensible)
    _speed(sensible)


def _calibration(hands: int) -> None:
    series = {f"{level.title()} in both seats": _deciles(level, hands) for level in STRONG}
    PLOT.parent.mkdir(parents=True, exist_ok=True)
    PLOT.write_text(plot(series))
    rows = [
        [number, *(f"{value:+.1f}" for one in pair for value in (*one, one.real - one.predicted))]
        for number, pair in enumerate(zip(*series.values(), strict=True), start=1)
    ]
    head = [name for level in STRONG for name in (f"{level.title()}: predicted", "Real", "Gap")]
    print_table(["Decile", *head], rows)


def _deciles(level: Level, hands: int) -> list[Decile]:
    samples = sorted((worth(view), real) for view, real in sampled_views(level, "check", hands))
    return [Decile(*tenth.mean(axis=0)) for tenth in np.array_split(np.array(samples), 10)]


def _review(name: str, hands: int) -> list[Reviewed]:
    reviews = []
    for hand in played(name, Level.EXPERT, "levels", hands):
        started = time.thread_time()
        reviews.append(Reviewed(hand, review_hand(hand, Seat.FIRST), time.thread_time() - started))
    return reviews


def _levels(reviews: dict[str, list[Reviewed]]) -> None:
    rows = []
    for name, reviewed in reviews.items():
        figures = [_figures(one.report) for one in reviewed]
        columns = {key: [each[key] for each in figures] for key in figures[0]}
        rows.append([name.title(), *map(with_interval, columns.values())])
    print_table(["Player", *columns], rows)


def _figures(report: HandReview) -> dict[str, float]:
    tally = report.tally
    parts = tally.parts(report.rest)
    return {"Accuracy": tally.accuracy, "Luck": tally.luck, **parts, "Result": tally.result}


def _rest(reviews: list[Reviewed]) -> None:
    tallies = [(one.report.tally, one.report.rest or Rest()) for one in reviews]
    whole = fmean(abs(tally.rest) for tally, _ in tallies)
    held = fmean(abs(tally.held(rest)) for tally, rest in tallies)
    print(f"\nMean size of the rest: {whole:.1f} points. Of the cards she held: {held:.1f}.")


def _speed(reviews: list[Reviewed]) -> None:
    times = [1000 * one.seconds for one in reviews]
    print(f"A review's CPU time: median {median(times):.0f} ms, longest {max(times):.0f} ms.")


if __name__ == "__main__":
    main()
