"""Reads the environment. A bad value stops start-up with a hint, and is never echoed."""

import contextlib
import os
import secrets
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import environ
from django.core.exceptions import ImproperlyConfigured

SECRET_KEY_LENGTH = 50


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


def time_zone() -> str:
    name = text("GIN_TIME_ZONE", "UTC")
    try:
        ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ImproperlyConfigured("GIN_TIME_ZONE must be a zone like Europe/Paris.") from None
    return name


def data_dir() -> Path:
    shared = Path(text("XDG_DATA_HOME") or "~/.local/share")
    path = Path(text("GIN_DATA_DIR") or shared / "gin-rummy").expanduser().resolve()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        (path / "static").mkdir(exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to {path} ({error.strerror}). Set GIN_DATA_DIR to a writable folder."
        ) from None
    return path


def secret_key(folder: Path, *, required: bool) -> str:
    key = text("GIN_SECRET_KEY")
    if len(key) >= SECRET_KEY_LENGTH:
        return key
    if key or required:
        raise ImproperlyConfigured(
            f"GIN_SECRET_KEY must be set to {SECRET_KEY_LENGTH} or more random characters. "
            'Make one with: python3 -c "import secrets; print(secrets.token_urlsafe(50))"'
        )
    return _stored_key(folder / "secret-key")


def _stored_key(path: Path) -> str:
    if not path.exists():
        # Linking a finished file means that processes starting together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_urlsafe(SECRET_KEY_LENGTH))
            draft.flush()
            with contextlib.suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    example = "postgres://user:password@host:5432/name"
    address = url("DATABASE_URL", ("postgres", "postgresql"), example)
    if address is None:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "gin.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # A deferred transaction that has read cannot wait for the write lock; it fails.
                "transaction_mode": "IMMEDIATE",
                "timeout": 10,
                # 16 MB of cache, since ranking a day changes a page of the index for each player.
                "init_command": (
                    "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA cache_size=-16000"
                ),
            },
        }
    if not address.path.strip("/"):
        raise ImproperlyConfigured(f"DATABASE_URL must name a database, like {example}")
    config: dict[str, Any] = environ.Env.db_url_config(address.geturl())
    config["OPTIONS"] = {"connect_timeout": 3, **config.get("OPTIONS", {})}
    return {
        **config,
        "ENGINE": "ginsite.postgresql",
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
    }


def email() -> dict[str, Any]:
    """Django's EMAIL_* settings. Mail is printed to the console until EMAIL_URL is set."""
    schemes = ("smtp", "smtp+tls", "smtp+ssl")
    address = url("EMAIL_URL", schemes, "smtp+tls://user:password@host:587")
    config = environ.Env.email_url_config(address.geturl() if address else "consolemail://")
    return dict(config)
