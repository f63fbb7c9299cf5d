from typing import NamedTuple

NOTHING = "–"


class Tile(NamedTuple):
    """One figure on the statistics page, with a note that may be a link."""

    label: str
    figure: object
    note: str = ""
    link: str = ""
