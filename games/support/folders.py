"""What one machine's processes agree on through a folder, so that it holds without the database."""

import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings

# This process's own flags, for when the disk is too full to take even an empty file.
_raised_until: dict[Path, float] = {}


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes a private folder if need be, and waits for any other thread or process that has it."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def raise_flag(name: str, seconds: float) -> None:
    """Raises a flag for a while. It is an empty file, dated when the flag comes down."""
    path, until = settings.FLAGS_DIR / name, time.time() + seconds
    _raised_until[path] = until
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, exist_ok=True)
        path.touch()
        os.utime(path, (until, until))


def is_flag_raised(name: str) -> bool:
    path = settings.FLAGS_DIR / name
    until = _raised_until.get(path, 0)
    with suppress(OSError):
        until = max(until, path.stat().st_mtime)
    return time.time() < until
