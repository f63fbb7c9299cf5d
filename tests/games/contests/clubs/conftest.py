from datetime import UTC, datetime

import pytest

from tests.games.contests.clubs.club import Member


@pytest.fixture(autouse=True)
def clock(time_machine):
    """Wednesday, an hour after Tuesday has closed."""
    time_machine.move_to(datetime(2026, 3, 4, 14, tzinfo=UTC))
    return time_machine


@pytest.fixture(autouse=True)
def pars_played(monkeypatch):
    """Par is 10 on the first hand and 0 on the rest. This lists the contests given one."""
    played = []

    def play_par(contest):
        played.append(contest.id)
        return [10] + [0] * (contest.length - 1)

    monkeypatch.setattr("games.contests.services.play_par", play_par)
    return played


@pytest.fixture
def ann(db):
    return Member("Ann")


@pytest.fixture
def club(ann):
    return ann.found()


@pytest.fixture
def bob(club):
    return Member("Bob", club)
