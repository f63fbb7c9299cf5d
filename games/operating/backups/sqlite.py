"""Backs up and restores SQLite. A secret key that the site generated travels in the backup."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone

from games.operating.backups import keys
from games.operating.backups.errors import BackupError


def dump(path: Path) -> None:
    """Copies the database into an empty file."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(path)])
        _enclose_key(path)
    except (DatabaseError, sqlite3.Error) as error:
        raise BackupError(str(error)) from None


def restore(backup: Path, *, any_key: bool) -> str:
    """Replaces the database, and returns the folder in which the old one is kept."""
    database = Path(connection.settings_dict["NAME"])
    try:
        with TemporaryDirectory(dir=database.parent) as folder:
            draft = Path(folder) / database.name
            _copy_and_check(backup, draft)
            enclosed_key = _unpack_key(draft)
            if not any_key:
                _require_key(draft, enclosed_key)
            _require_unused(database)
            return str(_put_in_place(Path(folder), database))
    except sqlite3.Error as error:
        raise BackupError(str(error)) from None


def _enclose_key(path: Path) -> None:
    with closing(sqlite3.connect(path)) as backup, backup:
        backup.execute("CREATE TABLE IF NOT EXISTS secret_key (text)")
        backup.execute("DELETE FROM secret_key")
        if settings.SECRET_KEY_IS_GENERATED:
            backup.execute("INSERT INTO secret_key VALUES (?)", [settings.SECRET_KEY])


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


def _unpack_key(draft: Path) -> str:
    """Moves the secret key, if the backup has one, to a file beside it, and returns it."""
    with closing(sqlite3.connect(draft)) as copy:
        copy.execute("CREATE TABLE IF NOT EXISTS secret_key (text)")
        (key,) = copy.execute("SELECT text FROM secret_key").fetchone() or ("",)
        copy.executescript("PRAGMA secure_delete=ON; DROP TABLE secret_key")
    if key:
        (path := draft.with_name("secret-key")).touch(mode=0o600)
        with path.open("w") as file:
            print(key, file=file, flush=True)
            os.fsync(file.fileno())
    return key


def _require_key(draft: Path, enclosed_key: str) -> None:
    """Checks the key that the restored site would use: GIN_SECRET_KEY wins over the backup's."""
    key = enclosed_key if enclosed_key and settings.SECRET_KEY_IS_GENERATED else settings.SECRET_KEY
    with closing(sqlite3.connect(draft)) as copy:
        keys.require_signed_with(key, copy.execute(keys.NEWEST_SESSION).fetchall())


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
