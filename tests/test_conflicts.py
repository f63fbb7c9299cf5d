"""A conflict marker in a template or a style sheet breaks no import, and is drawn on the page."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
MARKER = re.compile(rb"^(<{7}|>{7}) ", re.MULTILINE)


def test_no_merge_has_left_its_markers():
    folders = ("templates", "static", "seeds", "docs")
    files = [path for folder in folders for path in (ROOT / folder).rglob("*") if path.is_file()]
    assert [path for path in files if MARKER.search(path.read_bytes())] == []
