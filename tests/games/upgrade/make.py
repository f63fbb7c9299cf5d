"""Makes the files in release1/ or release2/, by using that release as its players would:

    git archive COMMIT engine games ginsite seeds static templates | tar -x -C CHECKOUT
    python -m tests.games.upgrade.make RELEASE CHECKOUT

Release 1 is commit ad6265e, and release 2 is 5fc84f8.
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
    release, checkout = sys.argv[1:]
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

        if release == "1":
            testimony.write(story.tell())
        else:
            from tests.games.upgrade import story_2

            testimony.write_2(story_2.tell())
