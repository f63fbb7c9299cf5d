from importlib import import_module
from pkgutil import walk_packages

from django.apps import AppConfig
from django.db.backends.signals import connection_created
from django.urls import register_converter

import games
from games.support.postgresql import set_up_connection


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = "Gin Rummy"

    def ready(self) -> None:
        """Registers the converters, the checks, and every feature's kinds of game and data."""
        from games.support.converters import DateConverter, WholeConverter

        register_converter(WholeConverter, "whole")
        register_converter(DateConverter, "date")
        connection_created.connect(set_up_connection)
        import_module("games.operating.checks")
        import_registrations()


def import_registrations() -> None:
    """Imports each module called `kinds` or `player_data`, so that no list has to name them."""
    for module in walk_packages(games.__path__, "games."):
        if module.name.endswith((".kinds", ".player_data")):
            import_module(module.name)
