"""Self-play and learning, round after round. The seed and the rounds fix the result."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np

from engine.errors import UnreadableError
from engine.lab import learning
from engine.lab.bouts import random_bouts
from engine.lab.kernels.notebook import NOTEBOOK, VALUES_PER_ROUND
from engine.lab.kernels.selfplay import play
from engine.lab.learning import BATCH, flat
from engine.loretta.kernels.compiler import blank
from engine.loretta.kernels.stakes import EVEN_RACE
from engine.loretta.kernels.values import POINTS_PER_UNIT, WEIGHTS

RATE = 1.2e-3
# The rate falls to nothing over this last share of the rounds.
COOLING = 0.4
# She plays with a running average of the weights, which is steadier than the latest step.
AVERAGING = 0.008
# For each network: what its outputs mean, and how many times it reads a round's lessons.
_COURSES = {"belief": (learning.as_chances, 1), "evaluator": (learning.as_is, 2)}


class Report(NamedTuple):
    hands: int
    error: float
    """The evaluator's root mean square error in the round, in points."""


@dataclass
class Training:
    seed: int
    rounds: int
    done: int
    hands: int
    latest: Any
    average: Any
    moments: Any

    @staticmethod
    def start(seed: int, rounds: int) -> "Training":
        latest, average, random = blank(WEIGHTS), blank(WEIGHTS), np.random.default_rng(seed)
        for name in _COURSES:
            learning.randomise(latest[name], random)
        flat(average)[:] = flat(latest)
        return Training(seed, rounds, 0, 0, latest, average, np.zeros(2, WEIGHTS))

    def save(self, path: Path) -> None:
        """Written aside and renamed, so that an interruption cannot spoil the last checkpoint."""
        partial = path.with_name(f"{path.name}.partial")
        with partial.open("wb") as file:
            np.savez(
                file, **self._vectors(), counts=[self.seed, self.rounds, self.done, self.hands]
            )
        partial.replace(path)

    def resume(self, path: Path) -> None:
        try:
            with np.load(path) as saved:
                seed, rounds, self.done, self.hands = map(int, saved["counts"])
                for name, vector in self._vectors().items():
                    vector[:] = saved[name]
        except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile):
            raise UnreadableError(f"{path} is not a checkpoint of this training.") from None
        if (seed, rounds) != (self.seed, self.rounds):
            raise UnreadableError(f"{path} was begun with --seed {seed} --rounds {rounds}.")

    def run(self) -> Iterator[Report]:
        """Plays and learns the remaining rounds, reporting after each."""
        notebook = blank(NOTEBOOK)
        while self.done < self.rounds:
            # Each round has its own stream, so a resumed run repeats an unbroken one.
            random = np.random.default_rng([self.seed, self.done])
            self.hands += self._play(notebook, random)
            errors = {name: self._learn(name, notebook[name], random) for name in _COURSES}
            self.done += 1
            yield Report(self.hands, errors["evaluator"] ** 0.5 * POINTS_PER_UNIT)

    def _vectors(self) -> dict[str, Any]:
        return {name: flat(getattr(self, name)) for name in ("latest", "average", "moments")}

    def _play(self, notebook: Any, random: np.random.Generator) -> int:
        notebook["belief"]["written"] = notebook["evaluator"]["written"] = hands = 0
        while True:
            for bout in random_bouts(random, 256):
                play(self.average, bout, notebook, EVEN_RACE)
                hands += 1
                if notebook["evaluator"]["written"] >= VALUES_PER_ROUND:
                    return hands

    def _learn(self, name: str, lessons: Any, random: np.random.Generator) -> float:
        link, readings = _COURSES[name]
        network, gradient = self.latest[name], blank(WEIGHTS[name])
        moments = [flat(moment[name]) for moment in self.moments]
        average, errors = flat(self.average[name]), []
        for pages in _batches(lessons["written"], readings, random):
            inputs, targets = lessons["inputs"][pages], lessons["targets"][pages]
            errors.append(learning.backpropagate(network, gradient, link, inputs, targets))
            learning.adam_step(flat(network), flat(gradient), moments, self._rate())
            average += AVERAGING * (flat(network) - average)
        return float(np.mean(errors))

    def _rate(self) -> float:
        warming = (self.done + 1) / 4
        cooling = (self.rounds - self.done) / (self.rounds * COOLING)
        return RATE * min(1, warming, cooling)


def _batches(written: int, readings: int, random: np.random.Generator) -> Iterator[Any]:
    for _ in range(readings):
        yield from random.permutation(written)[: written // BATCH * BATCH].reshape(-1, BATCH)
