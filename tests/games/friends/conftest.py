from datetime import timedelta

import pytest
from django.utils import timezone

from games.friends import heartbeat
from games.support import outages


@pytest.fixture(autouse=True)
def _a_site_that_has_never_been_down(db, monkeypatch):
    monkeypatch.setattr(outages, "_failed_at", None)


@pytest.fixture
def outage(time_machine):
    """Lets seconds pass with no heartbeat."""
    time_machine.move_to(timezone.now(), tick=False)
    return lambda seconds: time_machine.shift(timedelta(seconds=seconds))


@pytest.fixture
def wait(outage):
    """Lets seconds pass on a sound site. No call lasts a minute, so only the last one has beats."""

    def seconds_pass(seconds, each_second=lambda: None):
        outage(max(0, seconds - 60))
        for _ in range(min(seconds, 60)):
            outage(1)
            each_second()
            heartbeat.beat()

    return seconds_pass
