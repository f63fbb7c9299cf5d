from datetime import UTC, datetime

import pytest


@pytest.fixture(autouse=True)
def clock(time_machine):
    """Wednesday, an hour after Tuesday has closed."""
    time_machine.move_to(datetime(2026, 3, 4, 14, tzinfo=UTC))
    return time_machine


@pytest.fixture
def easy_par(monkeypatch):
    """For tests of the standings, which need a par that they know."""
    monkeypatch.setattr("games.contests.services.play_par", lambda day: [10, 0, 0, 0, 0])
