import pytest

from games.support import outages
from tests.games.friends.pair import member


@pytest.fixture
def ann(db, monkeypatch):
    monkeypatch.setattr(outages, "_failed_at", None)
    return member("Ann")


@pytest.fixture
def bob(db):
    return member("Bob")
