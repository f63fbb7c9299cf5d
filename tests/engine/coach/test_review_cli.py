import json

import pytest

from engine.cli import main
from engine.hand import HandState
from engine.record import format_record
from engine.rules import Rules
from tests.engine.positions import WORKED_HAND, play
from tests.games.study.review.blunder import DEAL, MOVES


@pytest.fixture
def review(tmp_path, capsys):
    def run(record, *options):
        (tmp_path / "deal.txt").write_text(record)
        status = main(["review", str(tmp_path / "deal.txt"), *options])
        return status, *capsys.readouterr()

    return run


def test_the_json_has_each_decision_and_the_accuracy(review):
    status, out, _ = review(WORKED_HAND, "--json")
    data = json.loads(out)
    assert (status, [one["move"] for one in data["decisions"]]) == (0, ["take", "knock QD"])
    assert all(one["best"] and one["loss"] >= 0 for one in data["decisions"])
    assert 0 <= data["accuracy"] <= 100
    assert sum(data["split"].values()) == pytest.approx(data["result"]) == 23


def test_the_text_explains_an_error(review):
    hand = play(HandState.start(DEAL, Rules()), f"{MOVES}, take, knock 2D")
    _, out, _ = review(format_record(hand))
    assert "Discard the 5♥: blunder" in out
    assert "The 5♥ is in a meld with your 4♥ and 6♥." in out


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (WORKED_HAND.replace(", knock QD", ""), "only a finished hand"),
        (WORKED_HAND.replace("Upcard: 3D", "Upcard: 4H"), "4H is there twice"),
    ],
)
def test_an_unfinished_or_broken_record_gets_one_clear_line(review, record, cause):
    status, out, error = review(record)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error
