"""Self-play and learning, round after round. The start, the seed and the rounds fix the result."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np

from engine.errors import UnreadableError
from engine.lab import descent, learning
from engine.lab.bouts import random_bouts
from engine.lab.kernels.notebook import CARDS_PER_DECISION, NOTEBOOK, VALUES_PER_ROUND
from engine.lab.kernels.selfplay import play
from engine.lab.learning import BATCH, flat
from engine.loretta import Opponent
from engine.loretta.kernels.compiler import blank
from engine.loretta.kernels.stakes import EVEN_RACE
from engine.loretta.kernels.values import POINTS_PER_UNIT, WEIGHTS

RATE = 7e-4
# The rate falls as the square root of the rounds done, on this scale,
SETTLING = 60
# and then to nothing over this last share of the rounds.
COOLING = 0.4
# She plays with a running average of the weights, which is steadier than the latest step.
AVERAGING = 0.002
# Each table fills a notebook a round, in a thread of its own.
TABLES = 2
_BATCHES_PER_OBSERVATION = 4
# A chance that was never taught starts out small, as the evaluator's inputs expect it to be.
_UNTAUGHT_ODDS = -2.7


class _Course(NamedTuple):
    link: learning.Link
    batch: int
    pace: float
    """Its multiple of the rate."""


_COURSES = {
    "belief": _Course(learning.as_chances, 2 * BATCH, 2),
    "evaluator": _Course(learning.as_is, BATCH, 1),
}
_MOMENTS = np.dtype([(name, descent.layout(WEIGHTS[name])) for name in _COURSES])


class TrainingReport(NamedTuple):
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
    origin: Opponent | None = None

    @staticmethod
    def start(seed: int, rounds: int, origin: Opponent | None = None) -> "Training":
        """Begins a run from the weights of `origin`, or else from random ones."""
        latest, average, random = blank(WEIGHTS), blank(WEIGHTS), np.random.default_rng(seed)
        if origin is None:
            for name in _COURSES:
                learning.randomise(latest[name], random)
        else:
            flat(latest)[:] = flat(origin.evaluator())
        odds = latest["belief"]["biases3"]
        odds[odds == 0] = _UNTAUGHT_ODDS
        flat(average)[:] = flat(latest)
        return Training(seed, rounds, 0, 0, latest, average, blank(_MOMENTS), origin)

    def save(self, path: Path) -> None:
        """Writes a checkpoint aside and renames it, so that an interruption spoils nothing."""
        aside = path.with_name(f"{path.name}.partial")
        counts = [self.seed, self.rounds, self.done, self.hands]
        with aside.open("wb") as file:
            np.savez(file, **self._vectors(), counts=counts, origin=self._from())
        aside.replace(path)

    def resume(self, path: Path) -> None:
        """Loads a checkpoint. Runs of two lengths are the same until either one cools."""
        try:
            with np.load(path) as saved:
                seed, rounds, self.done, self.hands = map(int, saved["counts"])
                origin = str(saved["origin"])
                for name, vector in self._vectors().items():
                    vector[:] = saved[name]
        except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile):
            raise UnreadableError(f"{path} is not a checkpoint of this training.") from None
        fits = rounds == self.rounds or self.done <= min(rounds, self.rounds) * (1 - COOLING)
        if (seed, origin) != (self.seed, self._from()) or not fits:
            raise UnreadableError(f"{path} was begun with --seed {seed} --rounds {rounds}{origin}.")

    def run(self) -> Iterator[TrainingReport]:
        """Plays and learns the remaining rounds, reporting after each."""
        notebooks = [blank(NOTEBOOK) for _ in range(TABLES)]
        with ThreadPoolExecutor(TABLES) as pool:
            while self.done < self.rounds:
                # Each job of each round has its own stream, so a resumed run repeats an unbroken
                # one, whichever thread is the quicker.
                random = np.random.default_rng([self.seed, self.done])
                self.hands += sum(pool.map(self._play, notebooks, random.spawn(TABLES)))
                learn = partial(self._learn, notebooks)
                _, error = pool.map(learn, _COURSES, random.spawn(len(_COURSES)))
                self.done += 1
                yield TrainingReport(self.hands, error**0.5 * POINTS_PER_UNIT)

    def _from(self) -> str:
        return f" --from {self.origin}" if self.origin else ""

    def _vectors(self) -> dict[str, Any]:
        return {name: flat(getattr(self, name)) for name in ("latest", "average", "moments")}

    def _play(self, notebook: Any, random: np.random.Generator) -> int:
        notebook["belief"]["written"] = notebook["evaluator"]["written"] = hands = 0
        while True:
            for bout in random_bouts(random, 256):
                play(self.average, bout, notebook, EVEN_RACE)
                hands += 1
                decisions = notebook["belief"]["written"] // CARDS_PER_DECISION
                if max(decisions, notebook["evaluator"]["written"]) >= VALUES_PER_ROUND:
                    return hands

    def _learn(self, notebooks: list[Any], name: str, random: np.random.Generator) -> float:
        course, lessons = _COURSES[name], [notebook[name] for notebook in notebooks]
        network, gradient, memory = self.latest[name], blank(WEIGHTS[name]), self.moments[name]
        average, errors = flat(self.average[name]), []
        if self.done == 0:
            learning.revive(network, lessons[0]["inputs"][: lessons[0]["written"]], random)
            average[:] = flat(network)
        for number, (inputs, targets) in enumerate(_batches(lessons, course.batch, random)):
            errors.append(learning.backpropagate(network, gradient, course.link, inputs, targets))
            if number % _BATCHES_PER_OBSERVATION == 0:
                descent.observe(memory, gradient)
            if number == 0:
                descent.realign(memory)
            descent.step(network, gradient, memory, self._rate() * course.pace)
            average += max(AVERAGING, 0.02 / (1 + self.done)) * (flat(network) - average)
        return float(np.mean(errors))

    def _rate(self) -> float:
        warming = (self.done + 1) / 4
        cooling = (self.rounds - self.done) / (self.rounds * COOLING)
        return float(RATE * min(1, warming, cooling) / (1 + self.done / SETTLING) ** 0.5)


def _batches(notes: list[Any], size: int, random: np.random.Generator) -> Iterator[tuple[Any, Any]]:
    for lessons in notes:
        written = lessons["written"]
        for pages in np.array_split(random.permutation(written), max(1, written // size)):
            yield lessons["inputs"][pages], lessons["targets"][pages]
