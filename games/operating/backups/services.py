"""Makes a backup, or restores one, on whichever database the site has."""

import os
from pathlib import Path

from django.db import connection

from games.operating.backups import postgres, sqlite
from games.operating.backups.errors import BackupError


def back_up(path: Path) -> None:
    """Writes a new file for its owner alone: a backup holds password hashes and coming decks."""
    try:
        path.touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        raise BackupError(f"{path} exists already. Choose a new name.") from None
    except OSError as error:
        raise BackupError(f"Cannot write {path}: {error.strerror}.") from None
    try:
        (sqlite.dump if connection.vendor == "sqlite" else postgres.dump)(path)
        with path.open("rb") as file:
            os.fsync(file.fileno())
    except (BackupError, OSError) as error:
        path.unlink()
        raise BackupError(f"Cannot write {path}: {error}.") from None


def restore(path: Path, *, any_key: bool) -> str:
    """Replaces the database, whole or not at all, and says where the old one is kept."""
    replace = sqlite.restore if connection.vendor == "sqlite" else postgres.restore
    try:
        return replace(path, any_key=any_key)
    except (BackupError, OSError) as error:
        raise BackupError(f"Cannot restore it: {error}. Nothing has changed.") from None
