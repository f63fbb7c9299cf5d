"""`ginsite X` is `manage.py X`."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ginsite.settings")
    try:
        # Django would bury a bad setting under a traceback, or under "Unknown command".
        import_module(module)
    except ImproperlyConfigured as error:
        sys.exit(f"Cannot start: {error}")
    execute_from_command_line()
