import gc
import math
import os
from pathlib import Path
from random import Random
from types import SimpleNamespace
from uuid import uuid4

import pytest
from hypothesis import settings

from games.contests import services as contests
from games.people.accounts.staff import PASSWORD_GIVEN_AT
from games.table import dealing
from tests.services.site import Site
from tests.visitor import Visitor

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


TESTS = Path(__file__).parent
SLOW_FOLDERS = (TESTS / "browser", TESTS / "services")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="add the tests marked slow")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Gives each test its tier, and leaves out the slow one unless tests were chosen."""
    for item in items:
        item.add_marker(_tier(item))
        if _commits(item) and item.path.is_relative_to(TESTS / "games"):
            item.add_marker("postgres")
    option = config.option
    if not (option.all or option.file_or_dir or option.keyword or option.markexpr):
        option.markexpr = "quick"


def _tier(item):
    if item.get_closest_marker("quick"):
        return "quick"
    is_slow = item.get_closest_marker("slow") or any(map(item.path.is_relative_to, SLOW_FOLDERS))
    return "slow" if is_slow else "quick"


def _commits(item):
    """Whether it asks for real transactions, as a test of races and locks must."""
    is_marked = any(mark.kwargs.get("transaction") for mark in item.iter_markers("django_db"))
    return is_marked or "transactional_db" in item.fixturenames


def pytest_configure():
    # At its usual pace the collector takes a seventh of the run, mostly to walk what was imported.
    gc.set_threshold(50_000, 20, 20)


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter.stats.get("skipped"):
        reporter.write_line("\nA skipped test is a failure in CI.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session", autouse=True)
def _servers_start_quickly():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Site, "settings", "tests.services.settings")
        yield


@pytest.fixture(autouse=True)
def _seeded_decks(monkeypatch):
    monkeypatch.setattr(dealing, "_random", Random(7))
    seeds = Random(7)
    source = SimpleNamespace(token_hex=lambda size: seeds.randbytes(size).hex())
    monkeypatch.setattr(contests, "secrets", source)


@pytest.fixture(autouse=True)
def _flags_of_its_own(monkeypatch, tmp_path_factory):
    folder = tmp_path_factory.getbasetemp() / f"flags-{uuid4().hex}"
    monkeypatch.setattr("django.conf.settings.FLAGS_DIR", folder)


@pytest.fixture
def admin_client(admin_client):
    """Staff who have just given their password again, wherever a test moves the clock."""
    session = admin_client.session
    session[PASSWORD_GIVEN_AT] = math.inf
    session.save()
    return admin_client


@pytest.fixture
def you(db):
    return Visitor()


@pytest.fixture
def stranger(db):
    return Visitor()
