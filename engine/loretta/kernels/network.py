"""A network of two hidden layers, and the list of inputs that is fed to it.

Most inputs are zero, so only the others are listed. Inputs that a whole decision shares are
summed once, as its context.
"""

from typing import Annotated, Any, TypeAlias

import numpy as np

from engine.loretta.kernels.compiler import kernel
from engine.loretta.kernels.instructions import add_rows

WIDEST = 256
OUTPUTS = 8
_EXP_TERMS = tuple(1 / term for term in range(12, 0, -1))

SIGNAL = np.dtype(
    [
        ("cursor", "i8"),  # The number of the next input.
        ("listed", "i8"),
        ("padding", "i8"),  # Units at the end of the first layer that are all zeros, to be skipped.
        ("rows", "i4", WIDEST),
        ("scales", "f4", WIDEST),
        ("context", "f4", WIDEST),
        ("layer", "f4", WIDEST),  # After `respond`, the outputs.
    ]
)
Signal: TypeAlias = Annotated[Any, SIGNAL]


def layout(inputs: int, first: int, second: int) -> np.dtype[np.void]:
    sizes = {1: (inputs, first), 2: (first, second), 3: (second, OUTPUTS)}
    weights = [(f"weights{number}", "f4", shape) for number, shape in sizes.items()]
    biases = [(f"biases{number}", "f4", shape[1:]) for number, shape in sizes.items()]
    return np.dtype(weights + biases)


@kernel
def exp(power: float) -> float:
    """Good to 1 part in 10**13. The C library's may differ in its last bit between platforms."""
    small = max(-40.0, min(power, 40.0)) * (1 / 128)
    total = 1.0
    for term in _EXP_TERMS:
        total = 1 + total * (small * term)
    for _ in range(7):
        total *= total
    return total


@kernel
def start(signal: Signal, cursor: int) -> None:
    signal.cursor, signal.listed = cursor, 0


@kernel
def put(signal: Signal, value: float) -> None:
    """Lists the next input."""
    signal.rows[signal.listed], signal.scales[signal.listed] = signal.cursor, value
    signal.listed += value != 0
    signal.cursor += 1


@kernel
def put_choice(signal: Signal, choice: int, choices: int) -> None:
    """Lists the next `choices` inputs, of which one is on. The last stands for any beyond it."""
    signal.rows[signal.listed] = signal.cursor + max(0, min(choice, choices - 1))
    signal.scales[signal.listed] = 1
    signal.listed += 1
    signal.cursor += choices


@kernel
def _fire(signal: Signal, width: int) -> None:
    """Lists the layer's positive units as the inputs of the next."""
    layer, rows, scales, listed = signal.layer, signal.rows, signal.scales, np.uint32(0)
    for unit in range(width):
        rows[listed], scales[listed] = unit, layer[unit]
        listed += np.uint32(layer[unit] > 0)
    signal.listed = listed


@kernel
def set_context(network: Any, signal: Signal) -> None:
    rows, scales, units = signal.rows, signal.scales, len(network.biases1) - signal.padding
    add_rows(signal.context, network.biases1, network.weights1, rows, scales, signal.listed, units)


@kernel
def respond(network: Any, signal: Signal) -> None:
    """Runs the network on the context and the inputs listed since."""
    layer, rows, scales = signal.layer, signal.rows, signal.scales
    units = len(network.biases1) - signal.padding
    add_rows(layer, signal.context, network.weights1, rows, scales, signal.listed, units)
    _fire(signal, units)
    add_rows(layer, network.biases2, network.weights2, rows, scales, signal.listed, WIDEST)
    _fire(signal, len(network.biases2))
    add_rows(layer, network.biases3, network.weights3, rows, scales, signal.listed, WIDEST)
