"""The WSGI application. Importing it also warms the process up and starts its threads."""

import gc
import os

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from engine import loretta
from engine.coach import review

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ginsite.settings")
application = get_wsgi_application()
# Before the first request, so that no player's move waits for the compiler.
loretta.warm_up()
review.warm_up()
# Imported here because these need the models, which exist only once Django is set up.
from games import jobs  # noqa: E402
from games.friends import heartbeat  # noqa: E402
from games.models.likeness import prototypes  # noqa: E402
from games.operating import watch  # noqa: E402

prototypes()
# What is loaded by now lives as long as the process, so the collector need not keep looking at it.
gc.freeze()

heartbeat.start()
if settings.ADMINS:
    watch.start({job.name: seconds for job, seconds in jobs.SCHEDULE.items()})
if not settings.REDIS_URL:
    jobs.run_in_threads()
