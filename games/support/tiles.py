"""Figures as pages show them: a statistic's tile, and the ways to write a number."""

from typing import NamedTuple

NOTHING = "–"


class Tile(NamedTuple):
    """One figure on the statistics page, with a note that may be a link."""

    label: str
    figure: object
    note: str = ""
    link: str = ""


def signed(number: float, places: int = 0) -> str:
    """Writes +12, −7 or 0, with a true minus sign."""
    if round(number, places) == 0:
        return f"{0:.{places}f}"
    return f"{number:+.{places}f}".replace("-", "−")


def out_of(part: int, whole: int) -> str:
    return f"{part / whole:.0%} of {whole:,}" if whole else "None finished yet"


def tenths(number: int) -> str:
    """Writes a whole number of tenths as a decimal."""
    return f"{number / 10:,.1f}"
