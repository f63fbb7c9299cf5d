"""Fits the tables in engine/coach/review/calibration.py, on deals that no benchmark uses."""

import argparse
from statistics import fmean

import numpy as np

from benchmarks.review_hands import STRONG, sampled_views
from benchmarks.review_verdicts import report, try_verdicts
from engine.coach.review.advice import Advice
from engine.coach.review.calibration import OVERSTATED, shares
from engine.coach.review.master import first_opinion
from engine.rules import DEAD_STOCK

SEED = "fit"
HANDS = 3000


def fit_corrections() -> None:
    samples = [
        (max(first_opinion(view).values()), result)
        for level in STRONG
        for view, result in sampled_views(level, SEED, HANDS)
        if view.table.stock_size > DEAD_STOCK
    ]
    inputs = np.array([shares(value) for value, _ in samples])
    errors = np.array([result - value for value, result in samples])
    corrections = np.linalg.lstsq(inputs, errors)[0]
    print(f"CORRECTIONS = {tuple(corrections.round(1).tolist())}")


def fit_overstatements() -> None:
    """One step from the present figures, since they decide which moves are flagged."""
    tried = try_verdicts(SEED, HANDS)
    report(tried)
    for advice in Advice:
        cases = [one for one in tried if one.flagged.advice is advice]
        excess = fmean(one.flagged.decision.loss - fmean(one.found) for one in cases)
        print(f"Advice.{advice.name}: {OVERSTATED[advice] + excess:.1f},")


def main() -> None:
    fits = {"corrections": fit_corrections, "overstatements": fit_overstatements}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=fits)
    fits[parser.parse_args().table]()


if __name__ == "__main__":
    main()
