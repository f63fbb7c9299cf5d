"""The viewer's way through a reviewed hand: a stop at each of your decisions, and at the end."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine.coach.review import Decision, HandReview
from engine.narration import describe_move, name_choice
from games.study.review.moment import Moment, just_happened
from games.support.charts import Chart, Series
from games.table.viewer import Viewer


class TurningPoint(NamedTuple):
    step: int
    swing: float
    story: str


@dataclass(frozen=True, repr=False)
class Walk:
    report: HandReview
    asked_for: Viewer
    """At any step. The walk stands at the first stop from there on."""
    shows_hers: bool

    @cached_property
    def stops(self) -> list[int]:
        return [*(decision.step for decision in self.report.decisions), self.asked_for.last_step]

    @cached_property
    def index(self) -> int:
        return bisect_left(self.stops, self.asked_for.step)

    @property
    def previous(self) -> int:
        return self.stops[max(self.index - 1, 0)]

    @property
    def next(self) -> int:
        return self.stops[min(self.index + 1, len(self.stops) - 1)]

    @property
    def decision(self) -> Decision | None:
        return (
            None if self.index == len(self.report.decisions) else self.report.decisions[self.index]
        )

    @cached_property
    def moment(self) -> Moment:
        viewer, shows_hers = self.asked_for, self.shows_hers or self.decision is None
        return Moment(
            viewer.positions, self.stops[self.index], viewer.seat, viewer.names, shows_hers
        )

    def verdict(self) -> dict[str, object] | None:
        return self.moment.verdict(self.decision) if self.decision else None

    def named_decisions(self) -> list[tuple[Decision, str]]:
        positions = self.asked_for.positions
        return [
            (
                decision,
                name_choice(decision.move, positions[decision.step].view(self.asked_for.seat)),
            )
            for decision in self.report.decisions
        ]

    def chart(self) -> Chart:
        return Chart(
            title="Your expected result",
            axis="Decision",
            labels=[*(str(number) for number in range(1, len(self.stops))), "End"],
            lines=[Series("Points, with strong play from both of you", self.report.expected)],
            cursor=self.index,
            dots=list(self.report.turning_points()),
        )

    def turning_points(self) -> Iterator[TurningPoint]:
        for index, swing in self.report.turning_points().items():
            cause, step = self.report.decisions[index - 1], self.stops[index]
            link = cause.step if cause.grade.is_error else step
            yield TurningPoint(link, swing, self._story(cause.step, step))

    def _story(self, start: int, end: int) -> str:
        positions, seat, names = self.asked_for.positions, self.asked_for.seat, self.asked_for.names
        if end == start + 1:
            return just_happened(positions, end, seat, names)
        yours = describe_move(positions[end].table.history[start], positions[start].stock[0], names)
        return f"{yours} {just_happened(positions, end, seat, names)}"
