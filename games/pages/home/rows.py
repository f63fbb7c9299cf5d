"""The home page's list: what a row holds, and how the list stays short."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.html import format_html, format_html_join

ROOM = 5
"""More rows than this are folded, kind by kind."""
NAMED = 2


class WaitingRow(NamedTuple):
    kind: str
    title: str
    detail: str
    address: str
    verb: str = ""
    """What there is to do. A row without one only tells how things stand."""
    face: str = ""
    """A player's court card."""
    sign: str = ""
    """Stands in for a face."""


class RowGroup(NamedTuple):
    """Rows of one kind, the most urgent first, and the words and link to stand for them all."""

    rows: Sequence[WaitingRow]
    title: str = ""
    detail: str = ""
    address: str = ""

    def folded(self) -> WaitingRow:
        return self.rows[0]._replace(title=self.title, detail=self.detail, address=self.address)


def fold(groups: Sequence[RowGroup]) -> list[WaitingRow]:
    """Folds groups until the rows fit, the least urgent first. None is ever left out."""
    shown = [group.rows for group in groups]
    for index, group in reversed(list(enumerate(groups))):
        if sum(map(len, shown)) > ROOM and len(group.rows) > 1:
            shown[index] = [group.folded()]
    return [row for rows in shown for row in rows]


def named(who: object) -> str:
    """Wraps a name so that it cannot turn the words around it, whichever way it is written."""
    return format_html("<bdi>{}</bdi>", who)


def a_few(names: Sequence[object]) -> str:
    """Names a few, as in "Ann, Bob and others"."""
    distinct = list(dict.fromkeys(map(str, names)))
    has_more = len(distinct) > NAMED
    first = format_html_join(
        ", " if has_more else " and ", "{}", ([named(name)] for name in distinct[:NAMED])
    )
    return format_html("{}{}", first, " and others" * has_more)
