"""What `ginsite check --deploy` asks of a public site. Each hint says how to supply it."""

import os
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core import checks
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor

from games.models import User
from games.operating import watch
from games.operating.backups import postgres
from games.operating.backups.errors import BackupError


@checks.register(deploy=True)
def public_site(**_: Any) -> list[checks.CheckMessage]:
    return [*_settings(), *_database(), *_backups(), *_disks()]


def _lack(number: int, what: str, hint: str) -> checks.Warning:
    return checks.Warning(what, hint=hint, id=f"games.W{number:03}")


def _settings() -> Iterator[checks.Warning]:
    if not settings.SITE_URL.startswith("https://"):
        yield _lack(
            1,
            "The site has no HTTPS address, so passwords and cookies travel in the clear.",
            "Set GIN_SITE_URL=https://DOMAIN and GIN_SECRET_KEY, behind a proxy that ends TLS. "
            "With Compose, set GIN_DOMAIN and COMPOSE_PROFILES=https.",
        )
    if settings.EMAIL_BACKEND != "ginsite.mail.EmailBackend":
        yield _lack(
            2,
            "No mail is sent: players cannot reset a password, and you get no alerts.",
            "Set EMAIL_URL=smtp+tls://user:password@host:587, "
            "and try it with `ginsite sendtestemail --admins`.",
        )
    if not settings.OPERATOR_EMAIL:
        yield _lack(
            3,
            "Alerts go to nobody, and players have nobody to write to.",
            "Set GIN_OPERATOR_EMAIL to an address that you read.",
        )
    if not settings.OPERATOR_NAME:
        yield _lack(4, "The site does not say who runs it.", "Set GIN_OPERATOR_NAME.")
    if not settings.OPERATOR_ADDRESS:
        yield _lack(5, "The site gives no postal address.", "Set GIN_OPERATOR_ADDRESS.")


def _database() -> Iterator[checks.Warning]:
    try:
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            yield _lack(6, "The database is not up to date.", "Run `ginsite prepare`.")
        elif not User.objects.filter(is_staff=True, is_active=True).exists():
            yield _lack(7, "Nobody can act on a report.", "Run `ginsite createsuperuser`.")
    except Error:
        yield _lack(8, "The database cannot be read.", "Start it, and check DATABASE_URL.")


def _backups() -> Iterator[checks.Warning]:
    if not settings.BACKUP_DAYS:
        yield _lack(9, "No backups are made.", "Set GIN_BACKUP_DAYS to 1 or more, or unset it.")
        return
    nearest = next(filter(os.path.exists, [settings.BACKUP_DIR, *settings.BACKUP_DIR.parents]))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        yield _lack(
            10,
            f"Backups cannot be written in {settings.BACKUP_DIR}.",
            "Set GIN_BACKUP_DIR to a folder that the site's user may write in.",
        )
    if connection.vendor == "postgresql":
        try:
            postgres.require_programs()
        except BackupError as error:
            yield _lack(11, "PostgreSQL cannot be backed up.", f"{error}.")


def _disks() -> Iterator[checks.Warning]:
    for disk in watch.full_disks():
        yield _lack(12, disk, "Make room, or lower GIN_BACKUP_DAYS.")
