import pytest

from engine.cli import main
from engine.errors import UnreadableError
from engine.loretta import Level, Opponent, choose, weights
from tests.engine.loretta.pinned import FOLDER, answers, recording
from tests.engine.loretta.played import decisions

every_opponent = pytest.mark.parametrize("opponent", Opponent.every(), ids=str)


@every_opponent
def test_each_version_plays_its_recorded_positions_as_recorded(opponent):
    recorded = recording(opponent).read_text().splitlines()
    assert len(recorded) == 40
    assert list(answers(opponent)) == recorded


def test_a_version_once_recorded_stays_playable():
    assert {path.stem for path in FOLDER.glob("*.txt")} == set(map(str, Opponent.every()))


@every_opponent
def test_an_opponent_is_read_back_from_her_name_or_her_stored_columns(opponent):
    assert str(opponent) == f"{opponent.level.value}@{opponent.version}"
    assert Opponent.parse(str(opponent)) == opponent
    assert Opponent(opponent.level.value, opponent.version).level is opponent.level


@pytest.mark.parametrize("level", Level)
def test_a_level_alone_means_its_latest_version(level):
    latest = [opponent for opponent in Opponent.every() if opponent.level is level][-1]
    assert Opponent.parse(level.value) == Opponent.latest(level) == latest
    assert all(choose(level, view) == latest.choose(view) for view, _ in decisions(level, range(4)))


@pytest.mark.parametrize("version", ["0", "2", "-1", "", "one", "1.0", "1@1", "9" * 5000])
def test_an_unknown_version_is_refused_with_those_there_are(version):
    with pytest.raises(UnreadableError, match=r'^Easy has no version ".*"\. Choose easy@1\.$'):
        Opponent.parse(f"easy@{version}")


@pytest.mark.parametrize(
    ("level", "version", "message"),
    [("easy", 0, "no version"), ("easy", 2, "no version"), ("wizard", 1, "is not a level")],
)
def test_an_opponent_who_does_not_exist_cannot_be_made(level, version, message):
    with pytest.raises(UnreadableError, match=message):
        Opponent(level, version)


@pytest.mark.parametrize("command", [["bot", "master@99"], ["arena", "easy", "master@99"]])
def test_commands_refuse_an_unknown_version_in_one_line(command, capsys):
    assert main(command) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith('Master has no version "99". Choose master@1')


def test_the_weights_are_under_three_megabytes():
    sizes = [path.stat().st_size for path in weights.SHIPPED.glob("*.npz")]
    assert 0 < sum(sizes) < 3_000_000
