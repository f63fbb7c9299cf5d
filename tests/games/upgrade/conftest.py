from contextlib import ExitStack
from datetime import timedelta

import pytest
import time_machine
from django.core.management import call_command
from django.db import connection, transaction

from ginsite.settings import PASSWORD_HASHERS
from tests.games.upgrade import dump
from tests.games.upgrade.databases import connected_to, spare_database
from tests.games.upgrade.witness import NOW, SECRET_KEY


@pytest.fixture(scope="package")
def new_database(django_db_blocker, tmp_path_factory):
    """Makes an empty database or a copy, which lasts until these tests are over."""
    folder = tmp_path_factory.mktemp("upgrade")
    with ExitStack() as databases:

        def make(copy_of=None):
            return databases.enter_context(spare_database(folder, copy_of))

        yield make
        with django_db_blocker.unblock():
            databases.close()


@pytest.fixture(scope="package")
def released(new_database, django_db_blocker):
    with django_db_blocker.unblock(), connected_to(name := new_database()):
        dump.load(dump.RELEASE_1)
    return name


@pytest.fixture(scope="package")
def upgraded(new_database, released, django_db_blocker):
    with django_db_blocker.unblock(), connected_to(name := new_database(released)):
        _upgrade()
    return name


@pytest.fixture(scope="package")
def upgraded_2(new_database, django_db_blocker):
    with django_db_blocker.unblock(), connected_to(name := new_database()):
        dump.load(dump.RELEASE_2)
        _upgrade()
    return name


def _upgrade():
    with time_machine.travel(NOW - timedelta(minutes=1), tick=False):
        call_command("prepare")


@pytest.fixture
def clock(settings, django_db_blocker):
    """The installation's key and hashers, stopped at the moment of its upgrade."""
    settings.SECRET_KEY, settings.PASSWORD_HASHERS = SECRET_KEY, PASSWORD_HASHERS
    with django_db_blocker.unblock(), time_machine.travel(NOW, tick=False) as traveller:
        yield traveller


@pytest.fixture
def upgraded_site(upgraded, clock):
    yield from _use_and_undo(upgraded)


@pytest.fixture
def upgraded_site_2(upgraded_2, clock):
    yield from _use_and_undo(upgraded_2)


def _use_and_undo(database):
    with connected_to(database), transaction.atomic():
        yield
        connection.check_constraints()
        transaction.set_rollback(True)
