from datetime import timedelta

import pytest
from django.utils import timezone

from games import jobs
from tests.push_service import PushService


@pytest.fixture
def service(db, settings):
    with PushService() as stand_in:
        settings.PUSH_STAND_IN = stand_in.url
        yield stand_in


@pytest.fixture
def deliver_after(time_machine):
    """Lets time pass, and runs the job often enough to try every channel, and to repeat itself."""

    def deliver(**delay):
        time_machine.move_to(timezone.now() + timedelta(**delay))
        for _ in range(3):
            jobs.deliver_notices()

    return deliver
