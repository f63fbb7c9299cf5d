"""Gradient descent on one of Loretta's networks."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]
Link: TypeAlias = Callable[[Floats], Floats]

LAYERS = (1, 2, 3)
BATCH = 512
_MOMENTUM, _MEMORY = 0.9, 0.995
DECAY = 0.02
_IDLE = 0.001


def as_is(outputs: Floats) -> Floats:
    return outputs


def as_chances(outputs: Floats) -> Floats:
    chances: Floats = (1 + np.tanh(outputs / 2)) / 2
    return chances


def flat(network: Any) -> Floats:
    """Every weight of a record as one vector that shares its memory."""
    return np.asarray(network).reshape(-1).view(np.float32)


def randomise(network: Any, random: np.random.Generator) -> None:
    for layer, gain in zip(LAYERS, (1.5, 1.4, 0.1), strict=True):
        weights = network[f"weights{layer}"]
        weights[:] = random.normal(0, gain / np.sqrt(len(weights)), weights.shape)


def revive(network: Any, inputs: Floats, random: np.random.Generator) -> None:
    """Gives a fresh start to each unit that these inputs hardly ever fire, with no say as yet."""
    fresh = np.zeros(1, network.dtype)[0]
    randomise(fresh, random)
    for layer in LAYERS[:-1]:
        weights, biases = network[f"weights{layer}"], network[f"biases{layer}"]
        idle = (inputs @ weights + biases > 0).mean(axis=0) < _IDLE
        weights[:, idle] = fresh[f"weights{layer}"][:, idle]
        biases[idle] = -(inputs @ weights).mean(axis=0)[idle]
        network[f"weights{layer + 1}"][idle] = 0
        inputs = np.maximum(inputs @ weights + biases, 0)


def backpropagate(
    network: Any, gradient: Any, link: Link, inputs: Floats, targets: Floats
) -> float:
    """Fills `gradient` and returns the mean squared error. A target of NaN teaches nothing.

    With `as_is` the loss is half the squared error, and with `as_chances` the cross-entropy.
    """
    layers = [inputs]
    for layer in LAYERS:
        sums = layers[-1] @ network[f"weights{layer}"]
        sums += network[f"biases{layer}"]
        layers.append(link(sums) if layer == LAYERS[-1] else np.maximum(sums, 0, out=sums))
    errors = np.where(np.isnan(targets), 0, layers.pop() - targets)
    blame = errors / len(inputs)
    for layer in reversed(LAYERS):
        below = layers.pop()
        np.matmul(below.T, blame, out=gradient[f"weights{layer}"])
        blame.sum(axis=0, out=gradient[f"biases{layer}"])
        if layers:
            blame = blame @ network[f"weights{layer}"].T
            blame *= below > 0
    return float(np.square(errors).sum()) / len(inputs)


def adam_step(weights: Floats, gradient: Floats, moments: list[Floats], rate: float) -> None:
    """Adam with weight decay. `moments` holds the running mean and mean square."""
    mean, square = moments
    mean += (1 - _MOMENTUM) * (gradient - mean)
    # The floor keeps an input that is never on from sinking into slow denormal numbers.
    square += (1 - _MEMORY) * (gradient * gradient + 1e-16 - square)
    mean[np.abs(mean) < 1e-20] = 0
    weights -= rate * (mean / np.sqrt(square) + DECAY * weights)
