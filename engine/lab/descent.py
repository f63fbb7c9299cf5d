"""Adam, run along the principal axes of each layer's gradients: the method known as SOAP.

What tells two moves apart is a small change in inputs that otherwise rise and fall together.
Plain Adam, which scales each weight by itself, is slow to find it.
"""

from typing import Any

import numpy as np

from engine.lab.learning import DECAY, LAYERS, Floats, adam_step

_MEMORY = 0.98


def layout(network: np.dtype[np.void]) -> np.dtype[np.void]:
    """What is remembered of a network's gradients. A layer's biases are its last row."""
    return np.dtype([(str(layer), _layer(*network[f"weights{layer}"].shape)) for layer in LAYERS])


def _layer(inputs: int, units: int) -> np.dtype[np.void]:
    sides = {"in": inputs + 1, "out": units}
    squares = [
        (f"{name}_{side}", "f4", (size, size))
        for side, size in sides.items()
        for name in ("spread", "axes")
    ]
    return np.dtype([*squares, ("moments", "f4", (2, inputs + 1, units))])


def _whole(network: Any, layer: int) -> Floats:
    return np.vstack([network[f"weights{layer}"], network[f"biases{layer}"]])


def observe(memory: Any, gradient: Any) -> None:
    """Notes how the gradients spread. A sample of them is enough."""
    for layer in LAYERS:
        kept, slope = memory[str(layer)], _whole(gradient, layer)
        for side, rows in (("in", slope), ("out", slope.T)):
            # The floor keeps an input that is never on from sinking into slow denormal numbers.
            kept[f"spread_{side}"] = _MEMORY * kept[f"spread_{side}"] + rows @ rows.T + 1e-20


def realign(memory: Any) -> None:
    """Finds the axes afresh, and carries Adam's moments over to them."""
    for layer in LAYERS:
        kept, turns = memory[str(layer)], []
        for side in ("in", "out"):
            axes = np.linalg.eigh(kept[f"spread_{side}"])[1]
            turns.append(axes.T @ kept[f"axes_{side}"])
            kept[f"axes_{side}"] = axes
        (left, right), (mean, square) = turns, kept["moments"]
        mean[:] = left @ mean @ right.T
        square[:] = left**2 @ square @ right.T**2


def step(network: Any, gradient: Any, memory: Any, rate: float) -> None:
    for layer in LAYERS:
        kept = memory[str(layer)]
        left, right = kept["axes_in"], kept["axes_out"]
        slope = left.T @ _whole(gradient, layer) @ right
        change = np.zeros_like(slope)
        adam_step(change, slope, list(kept["moments"]), rate)
        whole = _whole(network, layer) * (1 - rate * DECAY) + left @ change @ right.T
        network[f"weights{layer}"], network[f"biases{layer}"] = whole[:-1], whole[-1]
