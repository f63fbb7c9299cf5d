from django.apps import AppConfig
from django.urls import register_converter


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = "Gin Rummy"

    def ready(self) -> None:
        """Before any feature's routes can be imported."""
        from games.pages.numbers import WholeConverter

        register_converter(WholeConverter, "whole")
