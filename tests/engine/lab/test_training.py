import numpy as np
import pytest

from engine.cli import main, train
from engine.lab import learning, training
from engine.lab.training import Training
from engine.loretta import weights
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


def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(tmp_path):
    interrupted = Training.start(train.SEED, 4)
    next(interrupted.run())
    interrupted.save(tmp_path / "checkpoint.npz")
    assert trained(tmp_path) == trained(tmp_path / "unbroken")


def test_the_seed_decides_the_weights(tmp_path):
    assert trained(tmp_path / "one", "--seed", "5") != trained(tmp_path / "two", "--seed", "6")


def test_a_checkpoint_of_another_run_or_of_nothing_is_refused(tmp_path, capsys):
    Training.start(7, 9).save(tmp_path / "checkpoint.npz")
    assert main(["train", str(tmp_path)]) == 2
    assert "was begun with --seed 7 --rounds 9" in capsys.readouterr().err
    (tmp_path / "checkpoint.npz").write_text("junk")
    assert main(["train", str(tmp_path)]) == 2
    assert "is not a checkpoint" in capsys.readouterr().err
    assert main(["train", str(tmp_path / "checkpoint.npz")]) == 2
    assert "Cannot write to" in capsys.readouterr().err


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
