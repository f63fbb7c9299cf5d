"""The Django project: settings, routes, and the `ginsite` command."""

from ginsite.celery import app as celery_app

__all__ = ["celery_app"]
