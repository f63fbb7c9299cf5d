"""`ginsite restore`: puts a backup in the place of a stopped site's data."""

import shutil
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from games.operating.backups import nightly
from games.operating.backups.services import restore


class Command(BaseCommand):
    help = "Replaces the database with a backup, whole or not at all. The old one is kept."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", nargs="?", help="a path, a nightly backup's name, or - for standard input"
        )
        parser.add_argument(
            "--new-key",
            action="store_true",
            help="go on though it was made with another secret key",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if not options["file"]:
            names = "\n".join(path.name for path in nightly.stored()) or "none"
            raise CommandError(f"Name a backup. {settings.BACKUP_DIR} has:\n{names}")
        with _file_named(options["file"]) as backup:
            kept = restore(backup, any_key=options["new_key"])
        self.stdout.write(f"Restored. The database that it replaced is in {kept}")


@contextmanager
def _file_named(name: str) -> Iterator[Path]:
    if name != "-":
        among_nightly = settings.BACKUP_DIR / name
        yield among_nightly if among_nightly.exists() and not Path(name).exists() else Path(name)
        return
    with NamedTemporaryFile(dir=settings.DATA_DIR) as copy:
        shutil.copyfileobj(sys.stdin.buffer, copy)
        copy.flush()
        yield Path(copy.name)
