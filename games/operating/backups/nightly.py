"""The folder of backups, which gains one each night and loses the oldest.

A backup's name is its time in the site's zone, so the folder is the only record that is needed.
"""

import logging
import shutil
from datetime import datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from games.operating.backups.errors import BackupError
from games.operating.backups.services import back_up
from games.support.folders import locked

logger = logging.getLogger(__name__)

NIGHT_HOUR = 3
_NAME = "gin-{:%Y-%m-%d-%H%M%S}.backup"


def stored() -> list[Path]:
    """The folder's backups, oldest first. A file under any other name is the operator's own."""
    return sorted(settings.BACKUP_DIR.glob("gin-????-??-??-??????.backup"))


def back_up_if_due() -> None:
    """Makes tonight's backup, unless it is there. A site that was off at night catches up."""
    if not settings.BACKUP_DAYS:
        return
    try:
        with locked(settings.BACKUP_DIR):
            if _is_due():
                _add()
                _prune()
    except (BackupError, OSError) as error:
        logger.error("The backup failed, and will be tried again each hour. %s", error)


def back_up_now() -> Path:
    try:
        with locked(settings.BACKUP_DIR):
            return _add()
    except OSError as error:
        raise BackupError(f"Cannot write in {settings.BACKUP_DIR}: {error.strerror}.") from None


def _now() -> datetime:
    return timezone.localtime(timezone=timezone.get_default_timezone())


def _is_due() -> bool:
    night = (_now() - timedelta(hours=NIGHT_HOUR)).replace(hour=NIGHT_HOUR, minute=0, second=0)
    return not any(_NAME.format(night) <= path.name <= _NAME.format(_now()) for path in stored())


def _add() -> Path:
    """Makes a backup, which gets its name only once it is whole."""
    draft, path = settings.BACKUP_DIR / "unfinished", settings.BACKUP_DIR / _NAME.format(_now())
    draft.unlink(missing_ok=True)
    _require_room()
    back_up(draft)
    return draft.replace(path)


def _require_room() -> None:
    """Refuses a backup that could take the last of a disk, which the database may share."""
    last_size = sum(path.stat().st_size for path in stored()[-1:])
    if shutil.disk_usage(settings.BACKUP_DIR).free < 2 * last_size:
        raise BackupError(f"There is no room in {settings.BACKUP_DIR}. Delete older backups.")


def _prune() -> None:
    """Keeps the last days that have a backup, so that a long silence costs none of them."""
    days = {path: path.name.rpartition("-")[0] for path in stored()}
    kept = sorted(set(days.values()))[-settings.BACKUP_DAYS :]
    for path, day in days.items():
        if day not in kept:
            path.unlink()
