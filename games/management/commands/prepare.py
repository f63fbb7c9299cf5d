from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError


class Command(BaseCommand):
    help = "Brings the database up to date. Run it once per release, before any server starts."

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            call_command("migrate", interactive=False, verbosity=0)
        except OperationalError as error:
            reason = str(error).splitlines()[0]
            raise CommandError(f"Cannot use the database; check DATABASE_URL. {reason}") from None
