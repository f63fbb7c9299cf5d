"""`ginsite backup`: copies a running site's SQLite database, and its key, to one file."""

import os
import sqlite3
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection


class Command(BaseCommand):
    help = "Copies the SQLite database to a new file, safely, while the site runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        path = options["file"]
        if connection.vendor != "sqlite":
            raise CommandError("For PostgreSQL, use pg_dump as docs/operating.md shows.")
        _create_private(path)
        try:
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(path)])
            _enclose_key(path)
        except (DatabaseError, sqlite3.Error) as error:
            path.unlink()
            raise CommandError(f"Cannot write {path}: {error}") from None
        self.stdout.write(f"Saved {path}. To restore it, stop the site and run `ginsite restore`.")


def _enclose_key(path: Path) -> None:
    """Adds a secret key that we generated, without which guests would lose their games."""
    with closing(sqlite3.connect(path)) as backup, backup:
        backup.execute("CREATE TABLE IF NOT EXISTS secret_key (text)")
        backup.execute("DELETE FROM secret_key")
        if not os.environ.get("GIN_SECRET_KEY", "").strip():
            backup.execute("INSERT INTO secret_key VALUES (?)", [settings.SECRET_KEY])


def _create_private(path: Path) -> None:
    """Makes an empty file for its owner alone: a backup holds password hashes and coming decks."""
    try:
        path.touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        raise CommandError(f"{path} exists already. Choose a new name.") from None
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}") from None
