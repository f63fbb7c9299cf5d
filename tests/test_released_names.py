"""Each line of released_names.txt is a module, then the functions and classes it has released."""

from pathlib import Path
from pkgutil import resolve_name


def test_every_released_function_and_class_is_where_it_was():
    lines = Path(__file__).with_name("released_names.txt").read_text().splitlines()
    names = [f"{module}:{name}" for module, *rest in map(str.split, lines) for name in rest]
    assert len([resolve_name(name) for name in names]) > 700
