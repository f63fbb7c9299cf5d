from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest

from engine.cli import main, train
from engine.lab import descent, learning, training
from engine.lab.training import Training
from engine.loretta import Opponent, weights
from engine.loretta.kernels.compiler import blank
from engine.loretta.kernels.network import OUTPUTS, layout


@pytest.fixture(autouse=True)
def short_rounds(monkeypatch):
    monkeypatch.setattr(training, "VALUES_PER_ROUND", 1024)
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        monkeypatch.setenv(name, "1")


def trained(folder, *options):
    assert main(["train", str(folder), "--rounds", "4", *options]) == 0
    return weights.load(folder / "master.npz").tobytes()


@cache
def usual_weights():
    """What an unbroken run from nothing makes, with the default seed."""
    with TemporaryDirectory() as folder:
        return trained(Path(folder))


@pytest.mark.slow
def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(tmp_path):
    interrupted = Training.start(train.SEED, 4)
    next(interrupted.run())
    interrupted.save(tmp_path / "checkpoint.npz")
    assert trained(tmp_path) == usual_weights()


@pytest.mark.slow
def test_a_run_may_change_its_length_until_it_cools(tmp_path, capsys):
    longer = Training.start(train.SEED, 9)
    rounds = longer.run()
    next(rounds), next(rounds)
    longer.save(tmp_path / "checkpoint.npz")
    assert trained(tmp_path) == usual_weights()
    assert main(["train", str(tmp_path), "--rounds", "9"]) == 2
    assert "was begun with --seed 1 --rounds 4." in capsys.readouterr().err


@pytest.mark.slow
def test_a_run_can_start_from_a_version_that_has_weights(tmp_path, capsys):
    started = Training.start(1, 4, Opponent.parse("master@1")).average
    assert started["evaluator"] == weights.shipped("master.npz")["evaluator"]
    assert trained(tmp_path, "--from", "master@1") != usual_weights()
    for origin, message in [
        ("expert", "was begun with --seed 1 --rounds 4 --from master@1."),
        ("easy", "easy@1 has no weights"),
        ("master@99", "has no version"),
    ]:
        assert main(["train", str(tmp_path), "--rounds", "4", "--from", origin]) == 2
        assert message in capsys.readouterr().err


@pytest.mark.slow
def test_the_seed_decides_the_weights(tmp_path):
    assert trained(tmp_path, "--seed", "5") != usual_weights()


def test_a_checkpoint_of_another_run_or_of_nothing_is_refused(tmp_path, capsys):
    Training.start(7, 9).save(tmp_path / "checkpoint.npz")
    assert main(["train", str(tmp_path)]) == 2
    assert "was begun with --seed 7 --rounds 9" in capsys.readouterr().err
    (tmp_path / "checkpoint.npz").write_text("junk")
    assert main(["train", str(tmp_path)]) == 2
    assert "is not a checkpoint" in capsys.readouterr().err
    assert main(["train", str(tmp_path / "checkpoint.npz")]) == 2
    assert "Cannot write to" in capsys.readouterr().err


def small_network(random):
    network = blank(layout(5, 16, 8))
    learning.randomise(network, random)
    return network


def test_reviving_wakes_idle_units_and_changes_no_answer():
    random = np.random.default_rng(1)
    network, inputs = small_network(random), random.normal(size=(200, 5))
    network["biases1"][:4] = network["biases2"][:2] = -100
    gradient, targets = blank(network.dtype), np.ones((200, OUTPUTS))
    before = learning.backpropagate(network, gradient, learning.as_is, inputs, targets)
    assert not gradient["weights3"][:2].any()
    learning.revive(network, inputs, random)
    assert learning.backpropagate(network, gradient, learning.as_is, inputs, targets) == before
    assert gradient["weights2"].any(axis=1).all()
    assert gradient["weights3"].any(axis=1).all()


def test_descent_learns_a_small_difference_between_inputs_that_move_together():
    random = np.random.default_rng(1)
    network = small_network(random)
    gradient, memory = blank(network.dtype), blank(descent.layout(network.dtype))
    for number in range(600):
        inputs = random.normal(size=(64, 1)) + random.normal(0, 0.05, (64, 5))
        targets = np.full((64, OUTPUTS), np.nan)
        targets[:, 0] = (inputs[:, 0] - inputs[:, 1]) * 14
        error = learning.backpropagate(network, gradient, learning.as_is, inputs, targets)
        descent.observe(memory, gradient)
        if number % 20 == 0:
            descent.realign(memory)
        descent.step(network, gradient, memory, 0.01)
    assert error < targets[:, 0].var() / 10


def test_the_gradient_is_the_slope_of_the_loss():
    random, shape = np.random.default_rng(1), layout(5, 7, 6)
    network, gradient = blank(shape), blank(shape)
    learning.flat(network)[:] = random.normal(0, 0.5, len(learning.flat(network)))
    inputs, targets = random.normal(size=(20, 5)), random.normal(size=(20, OUTPUTS))
    targets[random.random(targets.shape) < 0.5] = np.nan

    def loss(step):
        learning.flat(network)[:] += step
        return learning.backpropagate(network, blank(shape), learning.as_is, inputs, targets) / 2

    learning.backpropagate(network, gradient, learning.as_is, inputs, targets)
    step = random.normal(0, 1e-4, len(learning.flat(network)))
    assert loss(step) - loss(-2 * step) == pytest.approx(
        2 * step @ learning.flat(gradient), rel=0.02
    )
