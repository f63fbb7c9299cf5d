"""`train`: the evaluator's weights, by self-play."""

import argparse
import os
from pathlib import Path

from engine.cli.inputs import AddParser, whole_number
from engine.errors import GinError
from engine.loretta import Opponent

SEED = 1
ROUNDS = 900
# `expert.npz` gets the weights as they were after this round, and `master.npz` the latest.
EXPERT_ROUND = 120
ROUNDS_PER_CHECKPOINT = 10


def register(add_parser: AddParser) -> None:
    parser = add_parser("train", help="train the evaluator by self-play")
    add = parser.add_argument
    add("folder", metavar="FOLDER", type=Path, help="gets the checkpoint and the weights")
    add("--seed", type=whole_number(0), default=SEED, help=f"default {SEED}")
    add("--rounds", type=whole_number(1), default=ROUNDS, help=f"default {ROUNDS}")
    add("--from", dest="origin", metavar="LEVEL", help="start from her weights, as in master@1")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    # How BLAS splits a sum among threads changes its last bits. It reads these on import.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    origin = None if options.origin is None else Opponent.parse(options.origin)
    try:
        options.folder.mkdir(parents=True, exist_ok=True)
        _train(options.folder, options.seed, options.rounds, origin)
    except OSError as error:
        raise GinError(f"Cannot write to {options.folder}: {error.strerror}.") from None


def _train(folder: Path, seed: int, rounds: int, origin: Opponent | None) -> None:
    from tqdm import tqdm

    from engine.lab.training import Training
    from engine.loretta import weights

    training, checkpoint = Training.start(seed, rounds, origin), folder / "checkpoint.npz"
    if checkpoint.exists():
        training.resume(checkpoint)
    bar = tqdm(training.run(), total=rounds, initial=training.done, unit="round", disable=None)
    for report in bar:
        bar.set_postfix_str(f"{report.hands:,} hands, error {report.error:.2f}", refresh=False)
        if training.done == min(EXPERT_ROUND, rounds):
            weights.save(training.average, folder / "expert.npz")
        if training.done % ROUNDS_PER_CHECKPOINT == 0 or training.done == rounds:
            training.save(checkpoint)
            weights.save(training.average, folder / "master.npz")
    weights.save(training.average, folder / "master.npz")
    print(f"Trained on {training.hands:,} hands. The weights are in {folder}.")
