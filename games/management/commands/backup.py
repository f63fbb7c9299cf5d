from argparse import ArgumentParser
from pathlib import Path
from typing import Any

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
        except DatabaseError as error:
            path.unlink()
            raise CommandError(f"Cannot write {path}: {error}") from None
        self.stdout.write(f"Saved {path}. To restore, stop the site and see docs/operating.md.")


def _create_private(path: Path) -> None:
    """Makes an empty file for its owner alone: a backup holds password hashes and coming decks."""
    try:
        path.touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        raise CommandError(f"{path} exists already. Choose a new name.") from None
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}") from None
