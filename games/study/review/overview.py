"""Accuracy and the split of the result, for one hand or many."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.coach.review import Grade, Rest, Tally
from games.models import Review
from games.study.review.errors import costliest, errors_in

ERRORS_SHOWN = 3
# Luck or loss below this many points is not worth a remark.
SLIGHT = 3


class Part(NamedTuple):
    """A figure, and its bar in percentages of a track that has 0 in the middle."""

    name: str
    points: float
    start: float
    width: float


def overview(reviews: Sequence[Review]) -> dict[str, object]:
    tally, errors = Tally.total(review.tally for review in reviews), errors_in(reviews)
    grades = Counter(error.grade for error in errors)
    rests = [review.rest for review in reviews if review.rest]
    rest = Rest.total(rests) if len(rests) == len(reviews) else None
    return {
        "tally": tally,
        "remark": _remark(tally, has_errors=bool(errors)),
        "parts": _bars(tally.parts(rest)),
        "rest": rest,
        "is_current": all(review.is_current for review in reviews),
        "grades": [(grade, grades[grade]) for grade in Grade if grades[grade]],
        "errors": costliest(errors, ERRORS_SHOWN),
    }


def _bars(parts: dict[str, float]) -> list[Part]:
    reach = max(*map(abs, parts.values()), 10)
    widths = {name: round(50 * abs(points) / reach, 1) for name, points in parts.items()}
    return [
        Part(name, points, round(50 - widths[name] * (points < 0), 1), widths[name])
        for name, points in parts.items()
    ]


def _remark(tally: Tally, *, has_errors: bool) -> str:
    luck, lost = tally.luck, -tally.decisions
    if abs(luck) < SLIGHT:
        cards = "The deal and the draws were about even"
    else:
        whom = "you" if luck > 0 else "her"
        cards = f"The deal and the draws favoured {whom} by {abs(luck):.0f} points"
    if lost < SLIGHT:
        return f"{cards}, and you gave {'very little' if lost else 'nothing'} away."
    if has_errors:
        return f"{cards}, and better choices were worth about {lost:.0f} more to you."
    return f"{cards}, and you made no mistake, though finer play was worth about {lost:.0f} more."
