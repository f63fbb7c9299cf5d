"""Looks out for a full disk and for jobs that have stopped, which raise no error of their own.

It runs in the web workers, since a job cannot report that the jobs have stopped.
"""

import logging
import shutil
import threading
import time
from collections.abc import Mapping
from pathlib import Path

from django.conf import settings
from django.core.cache import cache
from django.db import Error, connections

logger = logging.getLogger(__name__)

SECONDS_APART = 300
GRACE_SECONDS = 600
MIN_FREE_BYTES, MIN_FREE_SHARE = 10**9, 0.05


def note_run(job: str) -> None:
    """Records that a job has come to an end. One that failed is reported as an error."""
    cache.set(f"ran:{job}", time.time(), None)


def stopped_jobs(schedule: Mapping[str, int], since: float) -> list[str]:
    """The jobs that have missed two runs and some minutes, not counting any time before `since`."""
    return [
        job
        for job, seconds in schedule.items()
        if time.time() - max(since, cache.get_or_set(f"ran:{job}", time.time, None) or 0)
        > 2 * seconds + GRACE_SECONDS
    ]


def full_disks() -> list[str]:
    """A sentence for each of the site's folders whose disk is nearly full."""
    folders: list[Path] = [settings.DATA_DIR, settings.BACKUP_DIR]
    disks = {each.stat().st_dev: each for each in reversed(folders) if each.is_dir()}
    usage = {folder: shutil.disk_usage(folder) for folder in disks.values()}
    return [
        f"The disk is nearly full. {folder} has {disk.free // 10**6:,} MB left."
        for folder, disk in usage.items()
        if disk.free < max(MIN_FREE_BYTES, MIN_FREE_SHARE * disk.total)
    ]


def look(schedule: Mapping[str, int], since: float) -> None:
    """Logs each trouble as an error, which ginsite.alerts mails."""
    if disks := full_disks():
        logger.error("%s Once it is full, no move can be saved.", " ".join(disks))
    try:
        jobs = stopped_jobs(schedule, since)
    except Error as error:
        logger.error("The database cannot be read. It gives %s.", type(error).__name__)
        return
    if jobs:
        runners = "Celery's worker and beat, and Redis" if settings.REDIS_URL else "the site"
        logger.error("Jobs have stopped. Overdue: %s. Restart %s.", ", ".join(jobs), runners)


def start(schedule: Mapping[str, int]) -> None:
    threading.Thread(target=_keep_looking, args=[schedule], name="watch", daemon=True).start()


def _keep_looking(schedule: Mapping[str, int]) -> None:
    since = time.time()
    while True:
        try:
            look(schedule, since)
        except Exception:
            logger.exception("The watch failed, and will look again.")
        connections.close_all()
        time.sleep(SECONDS_APART)
