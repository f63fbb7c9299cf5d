"""The Celery application, for `celery -A ginsite`."""

import os
from typing import Any

from celery import Celery
from celery.signals import beat_init, worker_init
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ginsite.settings")

app = Celery("ginsite")
app.config_from_object("django.conf:settings", namespace="CELERY")
# Celery's current app is per thread, and the web server has several.
app.set_default()


@worker_init.connect
@beat_init.connect
def require_redis(**_: Any) -> None:
    if not settings.REDIS_URL:
        raise SystemExit(
            "Celery needs REDIS_URL. Without it, `ginsite serve` does this work itself."
        )


@beat_init.connect
def prepare_days_now(**_: Any) -> None:
    """Prepares a new site's days at once, since beat waits a whole interval before a first run."""
    app.send_task("games.jobs.prepare_days")
