"""Which decision a review opens on, and the way from one mistake to the next."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.coach.review import Decision
from games.models import Review
from games.study.review.errors import Error, costliest, errors_in


class Trail(NamedTuple):
    """Where a decision stands among the mistakes, which go from the costliest down."""

    total: int
    place: int
    """Counted from 1, or 0 for a decision that was no mistake."""
    previous: Error | None
    next: Error | None


def trail_at(reviews: Sequence[Review], number: int, step: int) -> Trail:
    errors = costliest(errors_in(reviews))
    spots = [(error.number, error.step) for error in errors]
    place = spots.index((number, step)) + 1 if (number, step) in spots else 0
    previous = errors[place - 2] if place > 1 else None
    return Trail(len(errors), place, previous, errors[place] if place < len(errors) else None)


def opening(reviews: Sequence[Review]) -> tuple[Review, int]:
    """Gives the hand and step of the costliest decision, or else of the closest call."""
    spots = [(review, decision) for review in reviews for decision in review.report.decisions]
    if not spots:
        return reviews[0], 0
    review, decision = max(spots, key=lambda spot: _interest(spot[1]))
    return review, decision.step


def _interest(decision: Decision) -> tuple[bool, bool, float, float]:
    """Orders decisions as `costliest` orders errors, and puts forced and obvious ones last."""
    is_error, values = decision.grade.is_error, [option.value for option in decision.options]
    closeness = 0 if is_error else values[1] - values[0] if len(values) > 1 else float("-inf")
    return is_error, not decision.left_out, decision.loss, closeness
