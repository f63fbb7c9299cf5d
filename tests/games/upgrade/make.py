"""Makes the files in release1/, by using a checkout of commit ad6265e as its players would:

    python -m tests.games.upgrade.make CHECKOUT

Ids and salts are new each time; the cards are not.
"""

import os
import sys

import django
from django.core.management import call_command
from django.test.utils import setup_test_environment

from tests.games.upgrade.witness import SECRET_KEY
from tests.services.servers import scratch_folder
from tests.services.site import share_kernels

if __name__ == "__main__":
    (checkout,) = sys.argv[1:]
    # Both, because Celery puts the working folder first on the path.
    os.chdir(checkout)
    sys.path.insert(0, "")
    for name in ("DATABASE_URL", "REDIS_URL", "GIN_SITE_URL", "GIN_TIME_ZONE"):
        os.environ.pop(name, None)
    with scratch_folder() as folder:
        share_kernels(folder)
        os.environ["GIN_DATA_DIR"], os.environ["GIN_SECRET_KEY"] = str(folder), SECRET_KEY
        os.environ["DJANGO_SETTINGS_MODULE"] = "ginsite.settings"
        django.setup()
        setup_test_environment()
        call_command("prepare")
        # Only now, since they import the checkout's models.
        from tests.games.upgrade import story, testimony

        testimony.write(story.tell())
