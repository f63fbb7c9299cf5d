"""Databases of these tests' own, beside the one that the other tests share."""

import shutil
from contextlib import contextmanager
from uuid import uuid4

from django.contrib.contenttypes.models import ContentType
from django.db import connection, connections


@contextmanager
def spare_database(folder, copy_of=None):
    """Yields the name of a new database. On SQLite it is a file in `folder`."""
    name = f"test_upgrade_{uuid4().hex}"
    if connection.vendor == "sqlite":
        if copy_of:
            shutil.copy(copy_of, folder / name)
        yield folder / name
        return
    _tell_the_server(f"CREATE DATABASE {name} TEMPLATE {copy_of or 'template1'}")
    try:
        yield name
    finally:
        _tell_the_server(f"DROP DATABASE {name}")


@contextmanager
def connected_to(name):
    """Through a connection of its own, as a new process would have."""
    usual = connections["default"]
    own = usual.copy()
    own.settings_dict["NAME"] = name
    _switch(own)
    try:
        yield
    finally:
        own.close()
        _switch(usual)


def _switch(to):
    connections["default"] = to
    ContentType.objects.clear_cache()


def _tell_the_server(statement):
    with connected_to("postgres"), connection.cursor() as cursor:
        cursor.execute(statement)
