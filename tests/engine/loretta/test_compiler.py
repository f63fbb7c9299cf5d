import subprocess
import sys
from importlib import import_module

import pytest

from engine.loretta.kernels import compiler

CALLER = """
from callee import step
from engine.loretta.kernels.compiler import kernel

@kernel
def twice(number: int) -> int:
    return step(step(number))
"""
CALLEE = """
from engine.loretta.kernels.compiler import kernel

@kernel
def step(number: int) -> int:
    return number + {}
"""


@pytest.fixture
def code(tmp_path, monkeypatch):
    folder = tmp_path / "code"
    folder.mkdir()
    (folder / "caller.py").write_text(CALLER)
    (folder / "callee.py").write_text(CALLEE.format(1))
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    return folder


def start():
    """Imports the two kernels as a new process would."""
    compiler._cache_folder.cache_clear()
    twice = import_module("caller").twice
    del sys.modules["caller"], sys.modules["callee"]
    compiler._cache_folder.cache_clear()
    return twice(0), "loaded" if twice.stats.cache_hits else "compiled"


def test_kernels_are_cached_in_the_data_folder_until_any_source_changes(code, monkeypatch):
    monkeypatch.setenv("GIN_DATA_DIR", str(code.parent / "data"))
    assert start() == (2, "compiled")
    assert start() == (2, "loaded")
    assert list((code.parent / "data" / "kernels").rglob("*.nbc"))
    (code / "callee.py").write_text(CALLEE.format(5))
    assert start() == (10, "compiled")


def test_without_a_data_folder_the_cache_is_the_users(code, monkeypatch):
    monkeypatch.delenv("GIN_DATA_DIR", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(code.parent / "cache"))
    start()
    assert list((code.parent / "cache" / "ginsite").rglob("*.nbc"))


def test_with_nowhere_to_write_nothing_lands_beside_the_code(code, monkeypatch):
    monkeypatch.setenv("GIN_DATA_DIR", str(code / "caller.py" / "data"))
    assert start() == (2, "compiled")
    assert sorted(path.name for path in code.iterdir()) == ["callee.py", "caller.py"]


def test_easy_standard_and_the_commands_load_neither_numba_nor_numpy():
    probe = (
        "import sys, engine.cli, engine.coach.hint, engine.loretta.easy, engine.loretta.standard;"
        "print({'numba', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "set()\n"
