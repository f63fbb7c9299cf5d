"""Fits the table in engine/coach/review/calibration.py, on deals that the benchmark never uses."""

import numpy as np

from benchmarks.review_hands import STRONG, sampled_views
from engine.coach.review.calibration import shares
from engine.loretta.evaluator import move_values
from engine.rules import DEAD_STOCK

HANDS_PER_LEVEL = 6000


def main() -> None:
    samples = [
        (max(move_values(view).values()), result)
        for level in STRONG
        for view, result in sampled_views(level, "fit", HANDS_PER_LEVEL)
        if view.table.stock_size > DEAD_STOCK
    ]
    inputs = np.array([shares(value) for value, _ in samples])
    errors = np.array([result - value for value, result in samples])
    corrections = np.linalg.lstsq(inputs, errors)[0]
    print(f"CORRECTIONS = {tuple(corrections.round(1).tolist())}")


if __name__ == "__main__":
    main()
