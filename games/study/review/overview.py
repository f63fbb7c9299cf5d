"""Accuracy and the split of the result, for one hand or many."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine.coach.review import Rest, Tally
from engine.plurals import counted
from games.models import Review

LUCK, YOUR_PLAY, HER_PLAY, THE_REST = "Luck", "Your play", "Loretta’s play", "The rest"
MIN_REACH = 10
"""The points that fill half of a bar's track, unless some part is larger."""


class Part(NamedTuple):
    """A figure, and its bar in percentages of a track that has 0 in the middle."""

    name: str
    points: float
    start: float
    width: float


@dataclass(frozen=True)
class Overview:
    reviews: Sequence[Review]

    @cached_property
    def tally(self) -> Tally:
        return Tally.total(review.tally for review in self.reviews)

    @cached_property
    def rest(self) -> Rest | None:
        """None if any review is by the first method, which did not judge the opponent."""
        rests = [review.rest for review in self.reviews if review.rest]
        return Rest.total(rests) if len(rests) == len(self.reviews) else None

    @property
    def is_current(self) -> bool:
        return all(review.is_current for review in self.reviews)

    @cached_property
    def parts(self) -> list[Part]:
        """Splits the result three ways. Luck is all that neither player's decisions explain."""
        tally = self.tally
        if self.rest is None:
            return _bars({LUCK: tally.luck, YOUR_PLAY: tally.decisions, THE_REST: tally.rest})
        theirs = self.rest.her_decisions
        luck = round(tally.result - tally.decisions - theirs, 1)
        return _bars({LUCK: luck, YOUR_PLAY: tally.decisions, HER_PLAY: theirs})

    def finer_parts(self) -> list[Part]:
        return _bars(self.tally.parts(self.rest))

    def headline(self) -> str:
        """Names the largest part, whichever way it pulled."""
        largest = max(self.parts, key=lambda part: abs(part.points))
        if not (points := round(abs(largest.points))):
            return "Nothing tipped it either way"
        did = "gave" if largest.points > 0 else "cost"
        return f"{largest.name} counted most: it {did} you {counted(points, 'point')}"


def _bars(parts: dict[str, float]) -> list[Part]:
    reach = max(*map(abs, parts.values()), MIN_REACH)
    widths = {name: round(50 * abs(points) / reach, 1) for name, points in parts.items()}
    return [
        Part(name, points, round(50 - widths[name] * (points < 0), 1), widths[name])
        for name, points in parts.items()
    ]
