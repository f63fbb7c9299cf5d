from datetime import timedelta

import pytest

from games import jobs
from games.operating.backups import nightly, postgres, sqlite
from games.operating.backups.errors import BackupError


@pytest.fixture
def dump_with(monkeypatch):
    def replace(dump):
        for module in (sqlite, postgres):
            monkeypatch.setattr(module, "dump", dump)

    replace(lambda path: path.write_text("a whole backup"))
    return replace


@pytest.fixture
def hours_pass(time_machine, dump_with):
    def run_hourly(hours):
        for _ in range(hours):
            jobs.back_up()
            time_machine.shift(timedelta(hours=1))

    return run_hourly


def times():
    return [path.stem.removeprefix("gin-2027-") for path in nightly.stored()]


def test_the_first_is_made_at_once_and_then_one_each_night_in_the_sites_zone(hours_pass, settings):
    settings.TIME_ZONE = "Asia/Tokyo"
    hours_pass(48)
    assert times() == ["03-01-210000", "03-02-030000", "03-03-030000"]
    assert {path.stat().st_mode & 0o777 for path in nightly.stored()} == {0o600}
    assert jobs.SCHEDULE[jobs.back_up] == 3600


def test_the_last_days_are_kept_with_the_operators_own_files(hours_pass, settings, time_machine):
    settings.BACKUP_DAYS = 3
    hours_pass(1)
    (own := settings.BACKUP_DIR / "before-the-move.backup").touch()
    hours_pass(4 * 24)
    nightly.back_up_now()
    time_machine.shift(timedelta(days=20))
    hours_pass(1)
    assert times() == ["03-04-030000", "03-05-030000", "03-05-130000", "03-25-130000"]
    assert own.exists()


def test_they_can_be_turned_off(hours_pass, settings):
    settings.BACKUP_DAYS = 0
    hours_pass(1)
    assert times() == []


def test_a_failure_costs_no_backup_is_mailed_once_and_is_made_good(
    hours_pass, dump_with, settings, mailoutbox
):
    def break_off(path):
        path.write_text("half")
        raise BackupError("the server went away")

    settings.BACKUP_DAYS = 1
    hours_pass(1)
    dump_with(break_off)
    hours_pass(20)
    assert [path.read_text() for path in settings.BACKUP_DIR.iterdir()] == ["a whole backup"]
    assert ["the server went away" in mail.body for mail in mailoutbox] == [True]
    dump_with(lambda path: path.write_text("another"))
    (settings.BACKUP_DIR / "unfinished").write_text("left by a crash")
    hours_pass(1)
    assert [path.read_text() for path in settings.BACKUP_DIR.iterdir()] == ["another"]


def test_a_backup_does_not_take_the_last_of_the_disk(hours_pass, disk, mailoutbox):
    hours_pass(1)
    disk.free = len("a whole backup") + 1
    hours_pass(24)
    assert times() == ["03-01-120000"]
    assert "There is no room" in mailoutbox[0].body
