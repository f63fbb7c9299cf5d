from random import Random

import pytest

from games.contests.tournaments import entries
from games.friends import referee
from games.support import outages
from tests.games.contests.clubs.club import Member


@pytest.fixture(autouse=True)
def _a_wednesday_noon_on_a_sound_site(time_machine, monkeypatch):
    time_machine.move_to("2026-03-04 12:00Z", tick=False)
    monkeypatch.setattr(entries, "_random", Random(7))
    monkeypatch.setattr(outages, "_failed_at", None)
    monkeypatch.setattr(referee, "_noted_at", None)


@pytest.fixture
def ann(db):
    return Member("Ann")


@pytest.fixture
def club(ann):
    return ann.found()


@pytest.fixture
def bob(club):
    return Member("Bob", club)
