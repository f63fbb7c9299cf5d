import json
import shlex
import sys
from collections import Counter
from functools import partial
from random import Random

import pytest

from engine.cli import main
from engine.errors import GinError
from engine.lab import arena
from engine.lab.players import BUILT_IN
from engine.lab.standing import ArenaStanding
from engine.rules import Rules
from engine.seats import Seat
from engine.showdown import Outcome

PYTHON = shlex.quote(sys.executable)


def match(capsys, *arguments):
    assert main(["arena", *arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def program(code):
    return f"cmd:{PYTHON} -c {shlex.quote(code)}"


def test_a_player_draws_with_itself_because_the_deals_are_mirrored(capsys):
    result = match(capsys, "baseline", "baseline", "--games", "10", "--jobs", "1")
    assert (result["games"], result["share"], result["points_per_hand"]) == (10, 0.5, 0)
    assert result["won"] == result["lost"]
    assert result["low"] < 0.5 < result["high"]


@pytest.mark.slow
def test_the_result_is_the_same_in_two_processes_and_through_the_protocol(capsys):
    options = ("baseline", "--games", "6", "--seed", "3", "--oklahoma", "--big-gin")
    direct = match(capsys, "standard", *options, "--jobs", "1")
    assert (
        match(capsys, f"cmd:{PYTHON} -m engine bot standard@1", *options, "--jobs", "2") == direct
    )


@pytest.mark.parametrize("option", [["--seed", "1"], ["--oklahoma"], ["--target", "250"]])
def test_options_change_the_match(capsys, option):
    arguments = ("easy", "baseline", "--games", "2")
    assert match(capsys, *arguments, *option) != match(capsys, *arguments)


def test_a_version_can_be_seated_by_its_name(capsys):
    options = ("baseline", "--games", "2")
    assert match(capsys, "easy@1", *options) == match(capsys, "easy", *options)


def test_the_report_gives_the_interval_the_points_and_the_outcomes(capsys):
    main(["arena", "easy", "baseline", "--games", "1"])
    report = capsys.readouterr().out
    for words in ("of 2 games against baseline (95% interval", "points a hand", "undercut"):
        assert words in report


@pytest.mark.parametrize(
    ("player", "jobs", "message"),
    [
        ("grandmaster", 1, "is not a player"),
        ("cmd: ", 1, "is not a player"),
        ("cmd:no-such-program", 1, "could not be started"),
        ("cmd:'unclosed", 1, "could not be started"),
        (program("raise SystemExit('out of memory')"), 2, 'saying "out of memory"'),
        (program("input(); input()"), 1, "did not answer within 2 seconds"),
        (program("input(); print('hello'); input()"), 1, 'answered "hello", which is not a move'),
        (program("input(); print('{\"move\": 7}'); input()"), 1, "not a move"),
        (program('input(); print(\'{"move": "big-gin"}\'); input()'), 2, "was not legal"),
    ],
)
def test_a_player_who_cannot_play_ends_the_match_with_one_line(capsys, player, jobs, message):
    patience = "2" if "within" in message else "60"
    arguments = ["arena", player, "easy", "--games", "4", "--jobs", str(jobs)]
    assert main([*arguments, "--timeout", patience]) == 2
    error = capsys.readouterr().err
    assert message in error
    assert error.count("\n") == 1


def test_players_who_never_knock_do_not_play_for_ever(monkeypatch):
    def dawdler(view):
        return view.legal_moves()[0]

    monkeypatch.setattr(arena, "MAX_HANDS", 3)
    with pytest.raises(GinError, match="undecided after 3 hands"):
        arena.play_game((dawdler, dawdler), Rules(), "seed", Seat.FIRST)


def test_gin_only_wins_by_no_knock_and_hasty_never_plays_on():
    def watched(player, view):
        move = player(view)
        can_knock = any(legal.kind == "knock" for legal in view.legal_moves())
        assert (move.kind == "knock") == can_knock
        return move

    hasty = partial(watched, BUILT_IN["hasty"])
    standing = arena.play_pair(BUILT_IN["gin-only"], hasty, Rules(), seed=1, pair=0)
    assert standing.won[Outcome.KNOCK] == standing.lost[Outcome.UNDERCUT] == 0
    assert standing.lost[Outcome.KNOCK] > 0


def test_the_interval_covers_the_true_share_nineteen_times_in_twenty():
    random, covered = Random(1), 0
    for _ in range(1000):
        # A true share of 0.7, with the two games of a pair far from independent.
        pairs = Counter(random.choices((0, 1, 2), (0.05, 0.5, 0.45), k=200))
        low, high = ArenaStanding(pairs).interval
        covered += low <= 0.7 <= high
    assert 930 <= covered <= 970
