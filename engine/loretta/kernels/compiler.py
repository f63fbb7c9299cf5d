"""How a function becomes a kernel, and where the compiled code is kept."""

import os
import sys
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from importlib import import_module
from inspect import signature
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TypeVar, cast

import numpy as np

# Untyped, because its stubs lack the settings used here.
numba: Any = import_module("numba")
Function = TypeVar("Function", bound=Callable[..., Any])

_ENGINE = Path(__file__).parents[2]
# Kernels have the rules' figures and tables compiled into them.
_ALWAYS_COMPILED_IN = (
    *(_ENGINE / name for name in ("melds.py", "rules.py", "loretta/conduct.py")),
    *sorted(Path(__file__).parent.glob("*.py")),
)
_PLAIN = {int: numba.int64, float: numba.float64, bool: numba.boolean, bytes: numba.typeof(b"")}


def kernel(function: Function) -> Function:
    """Compiles `function` for the types it is annotated with; with an `Any`, when first called.

    Left to itself, numba would compile another copy for each constant that a caller passes.
    """
    types = tuple(_numba_type(each.annotation) for each in signature(function).parameters.values())
    folder = _cache_folder(Path(function.__code__.co_filename).parent)
    # Numba reads this setting as it wraps a function, and has no argument for it.
    setting, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        compile_ = numba.njit(
            None if None in types else [types],
            cache=folder is not None,
            nogil=True,
            error_model="numpy",
            no_cfunc_wrapper=True,
        )
        return cast(Function, compile_(function))
    finally:
        numba.config.CACHE_DIR = setting


def blank(layout: np.dtype[np.void]) -> Any:
    """A record of zeros."""
    return np.zeros(1, layout)[0]


def _numba_type(annotation: Any) -> Any:
    if layouts := getattr(annotation, "__metadata__", None):
        return numba.from_dtype(layouts[0])
    return _PLAIN.get(annotation)


@cache
def _cache_folder(package: Path) -> Path | None:
    """Named for all the source: numba alone would miss a change to a callee in another file.

    None where nothing can be written, since numba would then try the installed code's folder.
    """
    sources = (*_ALWAYS_COMPILED_IN, *sorted(package.glob("*.py")))
    key = sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    try:
        folder = _cache_home() / "kernels" / key
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except (OSError, RuntimeError):
        return None
    return folder


def _cache_home() -> Path:
    if data := os.environ.get("GIN_DATA_DIR"):
        return Path(data).expanduser().absolute()
    usual = "Library/Caches" if sys.platform == "darwin" else ".cache"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / usual) / "ginsite"
