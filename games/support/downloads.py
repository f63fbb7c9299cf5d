"""Sends files, and writes CSV that a spreadsheet opens as it was meant and never runs."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header


def attachment(
    lines: Iterator[str] | Iterator[bytes], content_type: str, filename: str
) -> StreamingHttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, filename)}
    return StreamingHttpResponse(lines, content_type=content_type, headers=headers)


CONTENT_TYPE = "text/csv; charset=utf-8"

# In many countries a spreadsheet splits a line at semicolons, and then misses our quotes.
# So a formula can begin after any separator within a cell, as well as at its start.
_BEFORE_A_FORMULA = re.compile(r'(?:^|(?<=[;\t\r\n]))(?=[ "]*[-=+@\t\r])')


def csv_lines(columns: Iterable[str], rows: Iterable[Iterable[object]]) -> Iterator[str]:
    # The byte-order mark tells Excel that this is UTF-8.
    yield "\ufeff" + _line(columns)
    yield from map(_line, rows)


def _line(row: Iterable[object]) -> str:
    cells, line = list(map(_never_a_formula, row)), io.StringIO()
    # Left to itself, the writer sees no reason to quote a semicolon.
    has_semicolon = any(isinstance(cell, str) and ";" in cell for cell in cells)
    csv.writer(line, quoting=csv.QUOTE_ALL if has_semicolon else csv.QUOTE_MINIMAL).writerow(cells)
    return line.getvalue()


def _never_a_formula(cell: object) -> object:
    return _BEFORE_A_FORMULA.sub("'", cell) if isinstance(cell, str) else cell
