"""The weights that `python -m engine train` writes: plain arrays, never a pickle."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from engine.loretta.kernels.compiler import blank
from engine.loretta.kernels.values import WEIGHTS

SHIPPED = Path(__file__).parent


def save(weights: Any, path: Path) -> None:
    np.savez_compressed(path, **_arrays(weights))


def load(path: Path) -> Any:
    """Reads weights. Smaller networks are filled out with zeros, which change no answer."""
    weights = blank(WEIGHTS)
    with np.load(path, allow_pickle=False) as saved:
        for name, array in _arrays(weights).items():
            stored = saved[name]
            array[tuple(map(slice, stored.shape))] = stored
    return weights


@cache
def shipped(name: str) -> Any:
    """The weights in one of this folder's files, read once for all who play by them."""
    return load(SHIPPED / name)


def _arrays(weights: Any) -> dict[str, Any]:
    return {
        f"{network}.{name}": weights[network][name]
        for network in weights.dtype.names
        for name in weights[network].dtype.names
    }
