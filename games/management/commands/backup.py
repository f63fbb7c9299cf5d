"""`ginsite backup`: copies a running site's database to one file."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.db import connection

from games.operating.backups import nightly
from games.operating.backups.services import back_up


class Command(BaseCommand):
    help = "Copies the database to a new file, safely, while the site runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", type=Path, nargs="?", help="by default, beside the nightly ones"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if path := options["file"]:
            back_up(path)
        else:
            path = nightly.back_up_now()
        self.stdout.write(f"Saved {path}. To restore it, stop the site and run `ginsite restore`.")
        if not settings.SECRET_KEY_IS_GENERATED:
            self.stdout.write("It does not hold GIN_SECRET_KEY, so keep that too.")
        elif connection.vendor != "sqlite":
            self.stdout.write(f"It does not hold {settings.DATA_DIR}/secret-key, so keep that too.")
