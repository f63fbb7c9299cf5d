"""Why a backup was not made, or not restored."""

from django.core.management import CommandError


class BackupError(CommandError):
    """Its message is for the operator, and a command shows it without a traceback."""
