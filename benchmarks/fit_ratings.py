"""Fits Loretta's ratings to the results in ladder.csv: `python -m benchmarks.fit_ratings`.

It is the Bradley-Terry fit of the rows under the default rules, with Standard at 1500.
"""

from typing import NamedTuple

import numpy as np

from benchmarks.harness import print_table
from benchmarks.ladder import ROWS
from games.people.ratings.loretta import RATINGS
from games.people.ratings.method import POINTS_PER_LOG_ODDS

ANCHOR = "standard@1"


class Result(NamedTuple):
    player: str
    against: str
    games: int
    share: float


def ladder() -> list[Result]:
    return [
        Result(row["player"], row["against"], int(row["games"]), float(row["won"]) / 100)
        for row in ROWS
        if row["rules"] == "default"
    ]


def fit(results: list[Result]) -> dict[str, float]:
    """The likeliest ratings, by Newton's method. The yardsticks get one too, to link the levels."""
    names = sorted({name for result in results for name in result[:2]} - {ANCHOR})
    sides = np.array([[(n == r.player) - (n == r.against) for n in names] for r in results])
    games, shares = np.array([(result.games, result.share) for result in results]).T
    log_odds = np.zeros(len(names))
    for _ in range(20):
        chances = 1 / (1 + np.exp(-sides @ log_odds))
        curvature = sides.T * (games * chances * (1 - chances)) @ sides
        log_odds += np.linalg.solve(curvature, sides.T @ (games * (shares - chances)))
    ratings = RATINGS[ANCHOR] + POINTS_PER_LOG_ODDS * log_odds
    return {ANCHOR: RATINGS[ANCHOR], **dict(zip(names, ratings.tolist(), strict=True))}


def main() -> None:
    results = ladder()
    fitted = fit(results)
    print_table(
        ["Player", "Fitted", "Fixed"],
        [
            (name, round(rating), RATINGS.get(name, ""))
            for name, rating in sorted(fitted.items(), key=lambda item: item[1])
        ],
    )
    rows = []
    for player, against, _, share in results:
        chance = 1 / (1 + 10 ** ((fitted[against] - fitted[player]) / 400))
        rows.append((player, against, f"{share:.1%}", f"{chance:.1%}"))
    print_table(["Player", "Against", "Won", "The fit says"], rows)


if __name__ == "__main__":
    main()
