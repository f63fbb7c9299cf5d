"""The real settings, with data in a folder of the tests' own."""

import os
import tempfile
from pathlib import Path

# The same folder each time, so that Loretta's compiled kernels are kept between runs.
os.environ["GIN_DATA_DIR"] = str(Path(tempfile.gettempdir()) / f"gin-rummy-tests-{os.getuid()}")
# Playwright keeps an event loop running in the thread that also uses the database.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
for name in ("GIN_SITE_URL", "GIN_TIME_ZONE", "GIN_DEBUG", "EMAIL_URL", "REDIS_URL"):
    os.environ.pop(name, None)

from ginsite.settings import *  # noqa: E402, F403
from ginsite.settings import DATA_DIR, DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that a live server's threads see the same database as the test.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / f"test-{os.getpid()}.sqlite3"}
    # Nothing in it need outlive a power cut.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
DATABASES["default"]["CONN_MAX_AGE"] = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise each test client lists every static file before its first request.
WHITENOISE_AUTOREFRESH = True
