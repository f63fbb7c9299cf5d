from datetime import UTC, datetime
from types import SimpleNamespace

import pytest


@pytest.fixture(autouse=True)
def _an_operator(settings, tmp_path, time_machine):
    settings.ADMINS = [("", "operator@example.com")]
    settings.BACKUP_DIR = tmp_path / "backups"
    time_machine.move_to(datetime(2027, 3, 1, 12, tzinfo=UTC), tick=False)


@pytest.fixture(autouse=True)
def disk(monkeypatch):
    usage = SimpleNamespace(total=40 * 10**9, free=30 * 10**9)
    monkeypatch.setattr("shutil.disk_usage", lambda folder: usage)
    return usage
