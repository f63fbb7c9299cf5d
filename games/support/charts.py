"""A chart's geometry. Positions are percentages, so that its text keeps its size."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

MAX_LABELS = 5
SHORT_LABELS = 36
"""Labels with no more characters than this between them all fit on a phone."""


class Series(NamedTuple):
    name: str
    values: Sequence[float]


class Tick(NamedTuple):
    at: float
    label: str


class Bar(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Point(NamedTuple):
    x: float
    y: float


@dataclass(frozen=True)
class Chart:
    """One value of each series for each label."""

    title: str
    axis: str
    """What the labels are."""
    labels: Sequence[str]
    lines: Sequence[Series] = ()
    bars: Sequence[Series] = ()
    unit: str = ""
    top: float | None = None
    """A value that the scale must reach."""
    cursor: int | None = None
    """The index of a label to mark with an upright rule."""
    dots: Sequence[int] = ()
    """Indexes at which to mark the first line."""
    origin: int = 0
    """The index of a label that is shown even when others are left out."""
    is_from_zero: bool = True
    """False for a measure whose 0 means nothing, such as a rating."""

    @property
    def series(self) -> list[Series]:
        return [*self.bars, *self.lines]

    @cached_property
    def scale(self) -> list[float]:
        """Round values from bottom to top."""
        values = [value for one in self.series for value in one.values]
        values += [0, self.top or 1] if self.is_from_zero else [min(values) - 1]
        rough = (max(values) - min(values)) / 4
        power = 10 ** max(math.floor(math.log10(rough)), 0)
        step = next(
            power * n for n in (1, 2, 2.5, 5, 10) if power * n >= rough and power * n % 1 == 0
        )
        return [
            n * step
            for n in range(math.floor(min(values) / step), math.ceil(max(values) / step) + 1)
        ]

    def y_ticks(self) -> list[Tick]:
        return [Tick(self._y(value), self._figure(value)) for value in self.scale]

    def x_ticks(self) -> list[Tick]:
        all_fit = len(self.labels) * (max(map(len, self.labels)) + 1) <= SHORT_LABELS
        stride = 1 if all_fit else math.ceil(len(self.labels) / MAX_LABELS)
        ticks = [Tick(self._x(index), label) for index, label in enumerate(self.labels)]
        # Hands of one evening all have one date.
        runs = groupby(ticks[self.origin % stride :: stride], lambda tick: tick.label)
        return [next(run) for _, run in runs]

    def polylines(self) -> list[str]:
        return [
            " ".join(
                f"{self._x(index)},{self._y(value)}" for index, value in enumerate(line.values)
            )
            for line in self.lines
        ]

    def bar_groups(self) -> list[list[Bar]]:
        return [list(self._bars(place, series)) for place, series in enumerate(self.bars)]

    def dot_points(self) -> list[Point]:
        # A line of one value has no length, and would not show.
        indexes = [0] if self.lines and len(self.labels) == 1 else self.dots
        return [Point(self._x(index), self._y(self.lines[0].values[index])) for index in indexes]

    def cursor_at(self) -> float | None:
        return None if self.cursor is None else self._x(self.cursor)

    def rows(self) -> list[tuple[str, list[str]]]:
        columns = zip(*(series.values for series in self.series), strict=True)
        return [
            (label, [self._figure(value) for value in values])
            for label, values in zip(self.labels, columns, strict=True)
        ]

    def _bars(self, place: int, series: Series) -> Iterator[Bar]:
        width = 76 / len(self.labels) / len(self.bars)
        for index, value in enumerate(series.values):
            top, bottom = sorted((self._y(value), self._y(0)))
            left = self._x(index) + width * (place - len(self.bars) / 2)
            yield Bar(round(left, 2), top, round(width, 2), round(bottom - top, 2))

    def _x(self, index: int) -> float:
        return round(100 * (index + 0.5) / len(self.labels), 2)

    def _y(self, value: float) -> float:
        return round(100 * (self.scale[-1] - value) / (self.scale[-1] - self.scale[0]), 2)

    def _figure(self, value: float) -> str:
        thousands = "," if self.is_from_zero else ""
        return f"{round(value, 1) + 0:{thousands}g}{self.unit}".replace("-", "−")
