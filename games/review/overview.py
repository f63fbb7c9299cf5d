"""Accuracy and the split of the result, for one hand or many."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.coach.review import Grade, Tally
from games.models import Review
from games.review.errors import costliest, errors_in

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
    return {
        "tally": tally,
        "remark": _remark(tally),
        "parts": _parts(tally),
        "grades": [(grade, grades[grade]) for grade in Grade if grades[grade]],
        "errors": costliest(errors, ERRORS_SHOWN),
    }


def _parts(tally: Tally) -> list[Part]:
    reach = max(*map(abs, tally.parts().values()), 10)
    widths = {name: round(50 * abs(points) / reach, 1) for name, points in tally.parts().items()}
    return [
        Part(name, points, round(50 - widths[name] * (points < 0), 1), widths[name])
        for name, points in tally.parts().items()
    ]


def _remark(tally: Tally) -> str:
    luck, lost = tally.luck, -tally.decisions
    if abs(luck) < SLIGHT:
        cards = "The cards were about even"
    else:
        cards = f"The cards favoured {'you' if luck > 0 else 'her'} by {abs(luck):.0f} points"
    if lost < SLIGHT:
        return f"{cards}, and you gave {'very little' if lost else 'nothing'} away."
    return f"{cards}, and better choices were worth about {lost:.0f} more to you."
