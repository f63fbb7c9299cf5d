import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.engine.positions import WORKED_HAND

SHOWDOWNS = (Path(__file__).parent / "cases" / "showdowns.jsonl").read_text()
KNOCKER = "2C 3C 4C 8D 8H 8S JH QH KH 5D"
DEFENDER = "5S 9C TC JC 6D 6H 6C AS AD AH"


def engine(*arguments, stdin=""):
    command = [sys.executable, "-m", "engine", *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")


def showdown(**changes):
    return json.dumps({"knocker": KNOCKER.split(), "defender": DEFENDER.split(), **changes})


def test_count_answers_each_line():
    hands = "\ufeff3S 4S 5S 6S 7S 9H 9D 9C AD 2C\r\n\nq♥, k♥, a♥, 10♦\n"
    assert engine("count", stdin=hands).stdout == "3\n31\n"


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_count_reads_what_notepad_saves(encoding, mark):
    hands = f"{mark}♥10♥J♥Q ♣4♦4♠4 ♠9 ♦7 ♣2 ♦A\rKsKd\r\n".encode(encoding)
    command = [sys.executable, "-m", "engine", "count"]
    assert subprocess.check_output(command, input=hands).split() == [b"19", b"20"]


def test_settle_agrees_with_a_brute_force_solver():
    answers = engine("settle", stdin=SHOWDOWNS).stdout.splitlines()
    expected = [json.loads(line)["expect"] for line in SHOWDOWNS.splitlines()]
    assert [json.loads(answer) for answer in answers] == expected


def test_replay_tells_the_hand(tmp_path):
    path = tmp_path / "deal.txt"
    path.write_text(WORKED_HAND, encoding="utf-16")
    story = engine("replay", path).stdout
    assert "2. You knocked with the Q♦ face down." in story
    assert story.endswith("You knocked and scored 23.\n")


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("take, knock QD", {"outcome": "knock", "winner": "you", "points": 23}),
        ("take", {"outcome": "unfinished", "winner": None, "points": 0}),
    ],
)
def test_replay_as_json(moves, expected):
    record = WORKED_HAND.replace("take, knock QD", moves)
    assert json.loads(engine("replay", "-", "--json", stdin=record).stdout) == expected


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        (["count"], "AC\nAC ZZ", 'Line 2: "ZZ" is not a card'),
        (["count"], f"{KNOCKER} {DEFENDER}", "not 20"),
        (["settle"], "{", "not valid JSON"),
        (["settle"], "[]", "JSON object"),
        (["settle"], showdown(knocker=[1]), '"knocker" must be a list of cards'),
        (["settle"], showdown(defender=KNOCKER.split()), "Both players hold"),
        (["settle"], showdown(oklahoma=True), '"upcard"'),
        (["settle"], showdown(oklahoma=True, upcard="4S"), "needs 4 or less"),
        (["replay", "no-such-file"], "", "Cannot read no-such-file"),
        (["shuffle"], "", "invalid choice"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(arguments, stdin, message):
    done = engine(*arguments, stdin=stdin)
    assert done.returncode == 2
    assert message in done.stderr
    assert done.stderr.count("\n") == 1


def test_the_engine_imports_no_django():
    probe = "import sys, engine.cli; print('django' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "False\n"
