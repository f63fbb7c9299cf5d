"""Backs up and restores PostgreSQL with its own programs, in pg_dump's custom format."""

import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psycopg
from django.conf import settings
from django.utils import timezone
from psycopg.conninfo import make_conninfo
from psycopg.sql import SQL, Identifier

from games.operating.backups import keys
from games.operating.backups.errors import BackupError
from games.support.postgresql import is_pooled

Connection = psycopg.Connection[Any]


def dump(path: Path) -> None:
    """Copies the database into an empty file."""
    # pg_dump would leave a pooler's session with no search path, for the site's next request.
    with _connect(_name()):
        _run("pg_dump", _name(), "--format=custom", "--lock-wait-timeout=60s", f"--file={path}")


def restore(backup: Path, *, any_key: bool) -> str:
    """Loads a backup beside the database and swaps the two. Returns the old one's new name."""
    stamp = f"{timezone.now():%Y%m%d_%H%M%S}"
    draft, kept = f"{_name()}_restored_{stamp}", f"{_name()}_until_{stamp}"
    with _connect("template1" if _name() == "postgres" else "postgres") as server:
        _alter(server, "CREATE DATABASE {} TEMPLATE template0", draft)
        try:
            _load(backup, draft, any_key=any_key)
            _swap(server, draft, kept)
        finally:
            _alter(server, "DROP DATABASE IF EXISTS {}", draft)
    return kept


def require_programs() -> None:
    """Raises BackupError unless pg_dump has the server's version.

    An older one refuses the server, and a newer one writes settings that the server refuses.
    """
    with _connect(_name()) as connection:
        wanted = connection.info.server_version // 10_000
    if not re.search(rf"\) {wanted}\D", _run("pg_dump", _name(), "--version")):
        raise BackupError(f"pg_dump is not of version {wanted}. Install postgresql-client-{wanted}")


def _load(backup: Path, draft: str, *, any_key: bool) -> None:
    options = ("--single-transaction", "--no-owner", "--no-privileges")
    _run("pg_restore", draft, *options, str(backup.resolve(strict=True)))
    with _connect(draft) as copy:
        if copy.execute("SELECT to_regclass('games_game')").fetchone() == (None,):
            raise BackupError("it is not a backup of this site")
        if not any_key:
            keys.require_signed_with(
                settings.SECRET_KEY, copy.execute(keys.NEWEST_SESSION).fetchall()
            )
        copy.execute("ANALYZE")


def _swap(server: Connection, draft: str, kept: str) -> None:
    # The database may have been dropped, or the server may be new.
    with suppress(psycopg.errors.DuplicateDatabase):
        _alter(server, "CREATE DATABASE {} TEMPLATE template0", _name())
    try:
        with server.transaction():
            _alter(server, "ALTER DATABASE {} RENAME TO {}", _name(), kept)
            _alter(server, "ALTER DATABASE {} RENAME TO {}", draft, _name())
    except psycopg.errors.ObjectInUse:
        raise BackupError("the site is running, so stop it first, and any pooler") from None


def _alter(server: Connection, statement: str, *databases: str) -> None:
    server.execute(SQL(statement).format(*map(Identifier, databases)))


@contextmanager
def _connect(database: str) -> Iterator[Connection]:
    """Connects to PostgreSQL itself, and refuses a pooler."""
    password = settings.DIRECT_DATABASE["PASSWORD"] or None
    try:
        with psycopg.connect(_address(database), password=password, autocommit=True) as connection:
            if is_pooled(connection):
                raise BackupError(
                    "the database is behind a pooler. "
                    "Set GIN_DIRECT_DATABASE_URL to the address of PostgreSQL itself"
                )
            yield connection
    except psycopg.Error as error:
        raise BackupError(_first_line(str(error))) from None


def _run(program: str, database: str, *arguments: str) -> str:
    """Runs one of PostgreSQL's programs. The password is kept out of the list of processes."""
    command = [program, *arguments, "--no-password", f"--dbname={_address(database)}"]
    password = settings.DIRECT_DATABASE["PASSWORD"]
    env = {**os.environ, "PGPASSWORD": password} if password else None
    try:
        done = subprocess.run(command, env=env, capture_output=True, text=True, errors="replace")
    except FileNotFoundError:
        raise BackupError(f"{program} is not on the PATH. Install postgresql-client") from None
    if done.returncode:
        raise BackupError(_first_line(done.stderr) or f"{program} ended with {done.returncode}")
    return done.stdout


def _name() -> str:
    return str(settings.DIRECT_DATABASE["NAME"])


def _address(database: str) -> str:
    """A connection string with no password, and without the options that are Django's own."""
    config = settings.DIRECT_DATABASE
    place = {name.lower(): config[name] for name in ("HOST", "PORT", "USER") if config[name]}
    known = {option.keyword.decode() for option in psycopg.pq.Conninfo.get_defaults()}
    options = {name: value for name, value in config["OPTIONS"].items() if name in known}
    return make_conninfo(**{**options, **place, "dbname": database})


def _first_line(message: str) -> str:
    """The lines after it may quote a row."""
    return message.strip().partition("\n")[0].rstrip(".")
