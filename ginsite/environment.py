"""Reads the environment. A bad value stops start-up with a hint, and is never echoed."""

import contextlib
import logging
import os
import secrets
import stat
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, reset_tzpath

import environ
from django.core.exceptions import ImproperlyConfigured

logger = logging.getLogger(__name__)

MIN_SECRET_KEY_LENGTH = 50
_PRIVATE_FILES = ("gin.sqlite3*", "gin.backup*", "secret-key")
# Only statements whose values the server binds can be prepared: see support/postgresql.py.
_POSTGRES_OPTIONS = {"connect_timeout": 3, "server_side_binding": True}


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def flag(name: str) -> bool:
    value = text(name, "0").lower()
    if value not in ("0", "1", "true", "false"):
        raise ImproperlyConfigured(f"{name} must be 1 or 0.")
    return value in ("1", "true")


def number(name: str, default: int, least: int = 0) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < least:
        raise ImproperlyConfigured(f"{name} must be a whole number, {least} or more.")
    return int(value)


def url(name: str, schemes: tuple[str, ...], example: str) -> SplitResult | None:
    if not text(name):
        return None
    try:
        parts = urlsplit(text(name))
        if parts.scheme in schemes and parts.port != 0:
            return parts
    except ValueError:
        pass
    raise ImproperlyConfigured(f"{name} must look like {example}")


def site_url() -> SplitResult | None:
    example = "https://gin.example.com"
    site = url("GIN_SITE_URL", ("http", "https"), example)
    if site and (not site.hostname or site.path.strip("/")):
        raise ImproperlyConfigured(f"GIN_SITE_URL must be a host with no path, like {example}")
    return site


def host_of(site: SplitResult) -> str:
    """The host as an address writes it: without the port, and in brackets if it is IPv6."""
    host = str(site.hostname)
    return f"[{host}]" if ":" in host else host


def time_zone() -> str:
    """The site's zone. Every zone is read from the tzdata package: the system's may be older."""
    reset_tzpath([])
    name = text("GIN_TIME_ZONE", "UTC")
    try:
        ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ImproperlyConfigured("GIN_TIME_ZONE must be a zone like Europe/Paris.") from None
    return name


def data_dir() -> Path:
    shared = Path(text("XDG_DATA_HOME") or "~/.local/share")
    path = folder("GIN_DATA_DIR", shared / "gin-rummy")
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        (path / "static").mkdir(exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to {path} ({error.strerror}). Set GIN_DATA_DIR to a writable folder."
        ) from None
    for pattern in _PRIVATE_FILES:
        for file in path.glob(pattern):
            _make_private(file)
    return path


def folder(name: str, default: Path) -> Path:
    return Path(text(name) or default).expanduser().resolve()


def _make_private(file: Path) -> None:
    """Takes away all access but the owner's."""
    try:
        mode = stat.S_IMODE(file.stat().st_mode)
        if mode & ~stat.S_IRWXU:
            file.chmod(mode & stat.S_IRWXU)
    except FileNotFoundError:
        pass  # SQLite removes its -wal and -shm when the last connection closes.
    except OSError as error:
        logger.warning("Others can read %s, and we cannot change that: %s.", file, error.strerror)


def secret_key(folder: Path, *, required: bool) -> str:
    key = text("GIN_SECRET_KEY")
    if len(key) >= MIN_SECRET_KEY_LENGTH:
        return key
    if key or required:
        raise ImproperlyConfigured(
            f"GIN_SECRET_KEY must be set to {MIN_SECRET_KEY_LENGTH} or more random characters. "
            'Make one with: python3 -c "import secrets; print(secrets.token_urlsafe(50))"'
        )
    return _stored_key(folder / "secret-key")


def _stored_key(path: Path) -> str:
    if not path.exists():
        # Linking a finished file means that processes starting together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_urlsafe(MIN_SECRET_KEY_LENGTH))
            draft.flush()
            os.fsync(draft.fileno())
            with contextlib.suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    return postgres("DATABASE_URL") or _sqlite(folder / "gin.sqlite3")


def postgres(name: str) -> dict[str, Any]:
    """Reads a variable into Django's settings for a database. There are none if it is not set."""
    example = "postgres://user:password@host:5432/name"
    address = url(name, ("postgres", "postgresql"), example)
    if address is None:
        return {}
    if not address.path.strip("/"):
        raise ImproperlyConfigured(f"{name} must name a database, like {example}")
    config: dict[str, Any] = environ.Env.db_url_config(address.geturl())
    config["OPTIONS"] = {**_POSTGRES_OPTIONS, **config.get("OPTIONS", {})}
    return {
        **config,
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
        # A pooler may give each transaction another session, where the cursor would not be.
        "DISABLE_SERVER_SIDE_CURSORS": True,
    }


def _sqlite(file: Path) -> dict[str, Any]:
    # SQLite would let everyone read a file of its own making. Its -wal and -shm copy this mode.
    with contextlib.suppress(FileExistsError):
        file.touch(mode=0o600, exist_ok=False)
    pragmas = (
        "journal_mode=WAL",
        # A commit is on the disk before it is confirmed. On macOS that takes both.
        "synchronous=FULL",
        "fullfsync=ON",
        # 16 MB, since ranking a day changes a page of the index for each player.
        "cache_size=-16000",
    )
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A deferred transaction that has read cannot wait for the write lock; it fails.
            "transaction_mode": "IMMEDIATE",
            "timeout": 10,
            "init_command": "; ".join(f"PRAGMA {pragma}" for pragma in pragmas),
        },
    }


def email() -> dict[str, Any]:
    """Reads EMAIL_URL into Django's EMAIL_* settings. There are none if it is not set."""
    schemes = ("smtp", "smtp+tls", "smtp+ssl")
    address = url("EMAIL_URL", schemes, "smtp+tls://user:password@host:587")
    return dict(environ.Env.email_url_config(address.geturl())) if address else {}
