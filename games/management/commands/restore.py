"""`ginsite restore`: puts a backup in the place of a stopped site's data."""

import os
import sqlite3
from argparse import ArgumentParser
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.utils import timezone


class Command(BaseCommand):
    help = "Replaces the SQLite database with a backup, whole or not at all. The old one is kept."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("For PostgreSQL, use pg_restore as docs/operating.md shows.")
        backup, database = options["file"], Path(connection.settings_dict["NAME"])
        try:
            with TemporaryDirectory(dir=database.parent) as folder:
                draft = Path(folder) / database.name
                _copy_and_check(backup, draft)
                _unpack_key(draft)
                _require_unused(database)
                kept = _put_in_place(Path(folder), database)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot restore {backup}: {error}. Nothing has changed.") from None
        self.stdout.write(f"Restored {backup}. The database that it replaced is in {kept}")


def _copy_and_check(backup: Path, draft: Path) -> None:
    draft.touch(mode=0o600)
    read_only = f"{backup.resolve(strict=True).as_uri()}?mode=ro"
    with (
        closing(sqlite3.connect(read_only, uri=True)) as source,
        closing(sqlite3.connect(draft)) as copy,
    ):
        source.backup(copy)
        if copy.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it is damaged")
        if not copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'games_game'").fetchone():
            raise sqlite3.DatabaseError("it is not a backup of this site")


def _unpack_key(draft: Path) -> None:
    """Moves the secret key, if the backup has one, to a file beside it."""
    with closing(sqlite3.connect(draft)) as copy:
        copy.execute("CREATE TABLE IF NOT EXISTS secret_key (text)")
        for (key,) in copy.execute("SELECT text FROM secret_key").fetchall():
            (path := draft.with_name("secret-key")).touch(mode=0o600)
            with path.open("w") as file:
                print(key, file=file, flush=True)
                os.fsync(file.fileno())
        copy.executescript("PRAGMA secure_delete=ON; DROP TABLE secret_key")


def _require_unused(database: Path) -> None:
    """Refuses a database that is open, since its process would go on writing to the old file.

    Any other error is ignored, since damage is the usual reason for a restore.
    """
    with closing(sqlite3.connect(database, timeout=0)) as probe:
        try:
            probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise sqlite3.OperationalError("the site is running, so stop it first") from None


def _put_in_place(drafts: Path, database: Path) -> Path:
    """Moves the drafts into the data folder. Returns a new folder with what they replaced."""
    data = database.parent
    kept = Path(mkdtemp(prefix=f"replaced-{timezone.now():%Y-%m-%d}-", dir=data))
    # SQLite would apply the old database's log to the new one.
    for log in list(data.glob(f"{database.name}-*")):
        log.rename(kept / log.name)
    for draft in sorted(drafts.iterdir()):
        with suppress(FileNotFoundError):
            (kept / draft.name).hardlink_to(data / draft.name)
        draft.replace(data / draft.name)
    return kept
