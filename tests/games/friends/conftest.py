import pytest

from games.news import outages


@pytest.fixture(autouse=True)
def _a_site_that_has_never_been_down(db, monkeypatch):
    monkeypatch.setattr(outages, "_ended_at", None)
