"""The icons and made-up figures that the covers share."""

import math
from collections.abc import Sequence

# Lower-case commands after the first move, so that no run of path data reads as a card code.
ICONS = {
    "archive": "M2 3h12v3h-12zm1 3v7h10v-7m-7 3h4",
    "bars": "M2 2v12h12m-9-2v-4m3 4v-8m3 8v-6",
    "bin": "M2 4h12m-8 0v-2h4v2m-6 0 1 10h6l1-10m-5 3v4m2-4v4",
    "bold": "M5 8h4a2.5 2.5 0 0 1 0 5h-4v-10h3a2.5 2.5 0 0 1 0 5",
    "branch": "M3 2h3v3h-3zm0 9h3v3h-3zm7-7h3v3h-3zm-5.5 1v6m7-4q0 2-7 3",
    "bullets": "M2 4h1m3 0h8m-12 4h1m3 0h8m-12 4h1m3 0h8",
    "calendar": "M2 3h12v11h-12zm0 4h12m-9-6v3m6-3v3",
    "centre": "M2 3h12m-10 3h8m-10 3h12m-10 3h8",
    "comment": "M2 3h12v8h-7l-3 3v-3h-2z",
    "file": "M3 2h6l4 4v8h-10zm6 0v4h4",
    "filter": "M2 3h12l-5 6v5l-2-2v-3z",
    "flag": "M4 14v-12h9l-2 3 2 3h-9",
    "folder": "M2 3h4l2 2h6v8h-12z",
    "forward": "M10 3l4 4-4 4m4-4h-7q-5 0-5 6",
    "grid": "M2 2h12v12h-12zm0 4h12m-12 4h12m-8-8v12m4-12v12",
    "italic": "M7 3h5m-8 10h5m1-10-4 10",
    "left": "M2 3h12m-12 3h8m-8 3h12m-12 3h8",
    "link": "M2 2h6v4h-6zm6 8h6v4h-6zm0-6h3v6",
    "mail": "M2 3h12v10h-12zm0 1 6 5 6-5",
    "paste": "M5 3h-2v11h10v-11h-2m-6-1h6v3h-6z",
    "pen": "M2 14l1-4 8-8 3 3-8 8z",
    "play": "M4 2l9 6-9 6z",
    "plus": "M8 3v10m-5-5h10",
    "reply": "M6 3l-4 4 4 4m-4-4h7q5 0 5 6",
    "search": "M10 10a4.2 4.2 0 1 0-.1.1l4 4",
    "send": "M2 2l12 6-12 6 2-6zm2 6h5",
    "sum": "M12 3h-8l5 5-5 5h8",
    "tick": "M2 9l4 4 8-9",
    "underline": "M5 2v6a3 3 0 0 0 6 0v-6m-7 12h8",
}


def tools(*specs: str) -> list[tuple[str, str]]:
    """Turn each "icon" or "icon Label" into (path data, label)."""
    parts = (spec.partition(" ") for spec in specs)
    return [(ICONS[icon], label) for icon, _, label in parts]


def series(seed: int, level: float, swing: float, count: int) -> list[int]:
    """Figures that wander about a level, and are the same on every run."""
    return [
        round(level * (1 + swing * (math.sin(seed + i / 2.3) + math.sin(seed * i + i * i)) / 2))
        for i in range(count)
    ]


def points(values: Sequence[int], top: int) -> str:
    """Polyline points for a box 100 high, one unit across per value."""
    return " ".join(f"{x},{100 - round(100 * value / top)}" for x, value in enumerate(values))
