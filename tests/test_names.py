"""A class's name should find one class."""

import ast
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[1]
NAMED_BY_DJANGO = {"Command", "Meta", "Migration"}


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for package in ("engine", "games", "ginsite"):
        for file in (ROOT / package).rglob("*.py"):
            for node in ast.walk(ast.parse(file.read_bytes())):
                if isinstance(node, ast.ClassDef) and node.name not in NAMED_BY_DJANGO:
                    homes[node.name].append(str(file.relative_to(ROOT)))
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}
