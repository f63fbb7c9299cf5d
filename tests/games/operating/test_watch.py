import time
from datetime import timedelta

import pytest
from django.db import OperationalError

from games import jobs
from games.operating import watch

pytestmark = pytest.mark.django_db
SCHEDULE = {jobs.deliver_notices.name: 3, jobs.back_up.name: 3600}


@pytest.mark.parametrize(
    "run",
    [lambda job: job.apply(), lambda job: jobs._run_if_due(job, 3)],
    ids=["celery", "threads"],
)
def test_jobs_that_stop_are_mailed_once(run, time_machine, mailoutbox, monkeypatch):
    monkeypatch.setenv("CELERY_SKIP_CHECKS", "1")
    started = time.time()

    def minutes_pass(minutes, *running):
        for _ in range(minutes // 5):
            time_machine.shift(timedelta(minutes=5))
            for job in running:
                run(job)
            watch.look(SCHEDULE, started)

    minutes_pass(30, jobs.deliver_notices)
    minutes_pass(10)
    assert mailoutbox == []
    minutes_pass(30)
    assert [mail.subject for mail in mailoutbox] == ["[localhost] Jobs have stopped"]
    assert "Overdue: games.jobs.deliver_notices. Restart" in mailoutbox[0].body


def test_time_for_which_the_site_was_off_does_not_count(time_machine):
    watch.note_run(jobs.back_up.name)
    time_machine.shift(timedelta(days=2))
    assert watch.stopped_jobs(SCHEDULE, since=time.time()) == []


@pytest.mark.parametrize(("total", "free", "is_full"), [(40, 2.1, 0), (40, 1.9, 1), (8, 0.9, 1)])
def test_a_disk_is_reported_before_it_is_full(disk, mailoutbox, total, free, is_full):
    disk.total, disk.free = total * 10**9, int(free * 10**9)
    watch.look({}, 0)
    watch.look({}, 0)
    subjects = [mail.subject for mail in mailoutbox]
    assert subjects == ["[localhost] The disk is nearly full"] * is_full


def test_a_database_that_is_down_is_reported_with_no_visitor(monkeypatch, mailoutbox):
    def refuse(*args):
        raise OperationalError

    monkeypatch.setattr(watch.cache, "get_or_set", refuse)
    watch.look(SCHEDULE, 0)
    assert [mail.subject for mail in mailoutbox] == ["[localhost] The database cannot be read"]
