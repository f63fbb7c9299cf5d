"""The real settings, less the compressing of static files, which is half the cost of a start."""

import os

from ginsite.settings import *  # noqa: F403

WHITENOISE_SKIP_COMPRESS_EXTENSIONS = ["css", "js", "json", "md", "png", "svg", "txt", "woff2"]
PUSH_STAND_IN = os.environ.get("PUSH_STAND_IN", "")
