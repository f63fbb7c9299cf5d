import math

import pytest

from benchmarks.fit_ratings import Result, fit, ladder
from engine.loretta import Opponent
from games.people.ratings.loretta import RATINGS, rating_of
from games.people.ratings.method import NEWCOMER, Estimate

STANDARD = Estimate(1500, 0)


def test_every_version_of_loretta_has_a_fixed_rating():
    assert set(RATINGS) == set(map(str, Opponent.every()))
    assert rating_of(Opponent.parse("standard@1")) == STANDARD


def test_her_ratings_agree_with_the_ladder():
    """Not to the point, since a new version's rows move the fit and never a fixed rating."""
    fitted = fit(ladder())
    assert {name: fitted[name] for name in RATINGS} == pytest.approx(RATINGS, abs=15)


def test_odds_of_ten_to_one_are_fitted_as_400_points():
    assert fit([Result("a", "standard@1", 1100, 10 / 11)])["a"] == pytest.approx(1900)


def test_the_library_gives_what_weng_and_lin_do():
    """Stored ratings rest on this, so a release of it that differs must not be taken."""
    own, other = 120**2 + 3**2, 80**2 + 3**2
    spread = math.sqrt(own + other + (400 / math.log(10)) ** 2)
    chance = 1 / (1 + math.exp((1700 - 1550) / spread))
    deviation = math.sqrt(own * (1 - own / spread**2 * chance * (1 - chance)))
    for won in (True, False):
        after = Estimate(1550, 120).after(Estimate(1700, 80), won=won)
        assert after == pytest.approx((1550 + own / spread * (won - chance), deviation), abs=1e-9)


def test_a_rating_loses_its_question_mark_after_111_even_games():
    estimate, games = NEWCOMER, 0
    while str(estimate).endswith("?"):
        estimate = estimate.after(Estimate(estimate.mean, 0), won=games % 2 == 0)
        games += 1
    assert (games, estimate.leeway) == (111, 75)


def test_a_settled_rating_stays_settled_through_mismatches():
    estimate = Estimate(1900, 38.4)
    for _ in range(50):
        estimate = estimate.after(Estimate(1278, 0), won=True)
    assert estimate.is_settled
