"""CSV that a spreadsheet opens as it was meant, and never runs."""

import csv
import io
from collections.abc import Iterable, Iterator

CONTENT_TYPE = "text/csv; charset=utf-8"


def csv_lines(columns: Iterable[str], rows: Iterable[Iterable[object]]) -> Iterator[str]:
    # The byte-order mark tells Excel that this is UTF-8.
    yield "\ufeff" + _line(columns)
    yield from map(_line, rows)


def _line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(map(_never_a_formula, cells))
    return line.getvalue()


def _never_a_formula(cell: object) -> object:
    is_formula = isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r"))
    return f"'{cell}" if is_formula else cell
