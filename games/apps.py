from django.apps import AppConfig
from django.conf import settings
from django.core.mail import DNS_NAME
from django.urls import register_converter


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = "Gin Rummy"

    def ready(self) -> None:
        """Before any feature's routes can be imported."""
        from games.pages.numbers import WholeConverter

        register_converter(WholeConverter, "whole")
        # Every Message-ID ends in this. Django would use the machine's name, and has no setting.
        vars(DNS_NAME)["_fqdn"] = settings.SITE_HOST
