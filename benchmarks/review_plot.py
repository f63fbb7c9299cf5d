"""The calibration plot in docs/figures.md."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

LOW, HIGH, TARGET = -25, 35, 2
SIZE, MARGIN = 420, 56
MARKS = (
    '<circle cx="{x}" cy="{y}" r="4.5" fill="#14453a"/>',
    '<path d="M{x} {y}m0 -7l7 7l-7 7l-7 -7z" fill="none" stroke="#b3202c" stroke-width="1.5"/>',
)


class Decile(NamedTuple):
    predicted: float
    real: float


def plot(series: Mapping[str, Sequence[Decile]]) -> str:
    side, middle = SIZE + MARGIN + 20, MARGIN + SIZE // 2
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" width="{side}" '
        'font-family="sans-serif" font-size="13" text-anchor="middle">',
        "<title>Real result against predicted value, by decile</title>",
        f'<rect width="{side}" height="{side}" fill="#fff"/>',
        *_band_and_grid(),
        f'<text x="{middle}" y="{side - 12}">Predicted value, points</text>',
        f'<text transform="translate(18 {SIZE // 2 + 20}) rotate(-90)">Real result, points</text>',
        *_marks(series),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _band_and_grid() -> Iterator[str]:
    corners = [(LOW, LOW), (LOW, LOW + TARGET), (HIGH - TARGET, HIGH)]
    corners += [(HIGH, HIGH), (HIGH, HIGH - TARGET), (LOW + TARGET, LOW)]
    points = " ".join(f"{_x(x)},{_y(y)}" for x, y in corners)
    yield f'<polygon points="{points}" fill="#f6e3b4"/>'
    yield f'<text x="{_x(20)}" y="{_y(5)}">Band: within {TARGET} points</text>'
    for value in range(LOW + 5, HIGH, 10):
        lines = f"M{_x(value)} {_y(LOW)}V{_y(HIGH)}M{_x(LOW)} {_y(value)}H{_x(HIGH)}"
        yield f'<path d="{lines}" stroke="#ddd"/>'
        yield f'<text x="{_x(value)}" y="{_y(LOW) + 18}">{value}</text>'
        yield f'<text x="{_x(LOW) - 16}" y="{_y(value) + 4}">{value}</text>'


def _marks(series: Mapping[str, Sequence[Decile]]) -> Iterator[str]:
    for row, ((name, deciles), mark) in enumerate(zip(series.items(), MARKS, strict=True)):
        x, y = MARGIN + 16, 32 + 20 * row
        yield mark.format(x=x, y=y)
        yield f'<text x="{x + 14}" y="{y + 4}" text-anchor="start">{name}</text>'
        yield from (mark.format(x=_x(predicted), y=_y(real)) for predicted, real in deciles)


def _x(value: float) -> float:
    return round(MARGIN + SIZE * (value - LOW) / (HIGH - LOW), 1)


def _y(value: float) -> float:
    return round(20 + SIZE * (HIGH - value) / (HIGH - LOW), 1)
