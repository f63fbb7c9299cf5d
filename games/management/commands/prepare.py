"""`ginsite prepare`: brings the database up to date."""

from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection, transaction


class Command(BaseCommand):
    help = "Brings the database up to date. Run it once per release, before any server starts."

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            _migrate()
        except OperationalError as error:
            reason = str(error).splitlines()[0]
            raise CommandError(f"Cannot use the database; check DATABASE_URL. {reason}") from None


def _migrate() -> None:
    """Migrates all or nothing. Django alone can be stopped between a migration and noting it."""
    # SQLite's checks can be turned off, as its migrations need, only outside a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        if connection.vendor == "postgresql":
            # It will not alter a table while an earlier migration's checks are still to come.
            connection.cursor().execute("SET CONSTRAINTS ALL IMMEDIATE")
        call_command("migrate", interactive=False, verbosity=0)
