"""Django's sessions and messages, under our cookie names and safe beside another tab's sign-in."""

from contextlib import suppress
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY
from django.contrib.messages.storage import cookie, fallback, session
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.exceptions import SessionInterrupted
from django.core.cache import cache
from django.db import connection
from django.http import HttpRequest
from django.utils import timezone

# Seconds for which other tabs' requests may still be arriving with a key that has been replaced.
REPLACED_KEY_TIMEOUT = 15
# What releases 1 and 2 called the cookie. Another site on this host may be using the name now.
_OLD_COOKIE = "sessionid"
_READ = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


class SessionReplacedError(Exception):
    """The request left before a sign-in on another tab gave the browser its new session."""


def refuse_if_replaced(request: HttpRequest) -> None:
    """Raises SessionReplacedError, where an account would otherwise be taken for a stranger."""
    key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    if key and cache.has_key(_replaced(key)):
        raise SessionReplacedError("You have just signed in on another tab. Please try again.")


def _replaced(key: str) -> str:
    return f"replaced-session:{sha256(key.encode()).hexdigest()}"


class SessionStore(db.SessionStore):
    _was_unknown = False

    def load(self) -> dict[str, Any]:
        """Reads a live session by hand: the ORM's query adds 7 to 11% to every move."""
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        with connection.cursor() as cursor:
            cursor.execute(_READ, [self.session_key, now])
            if row := cursor.fetchone():
                return self.decode(row[0])
        # Django drops the key, so that one which the visitor made up is never adopted.
        data = super().load()
        self._was_unknown = self.session_key is None
        return data

    def is_empty(self) -> bool:
        """Keeps Django from deleting an unknown session's cookie, which may be a new one by now."""
        return super().is_empty() and not self._was_unknown

    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        """Reads a stored session. It names our one backend by a path, which may have changed."""
        data = super().decode(session_data)
        if BACKEND_SESSION_KEY in data:
            (data[BACKEND_SESSION_KEY],) = settings.AUTHENTICATION_BACKENDS
        return data

    def exists(self, session_key: str | None) -> bool:
        """Spares each newcomer a query. `create` asks, but also tries again if a key is in use."""
        return False

    def cycle_key(self) -> None:
        if self.session_key:
            cache.set(_replaced(self.session_key), True, REPLACED_KEY_TIMEOUT)
        super().cycle_key()


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        """Opens the session under our cookie or else the old one, which is a guest's only key."""
        cookies = request.COOKIES
        key = cookies.get(settings.SESSION_COOKIE_NAME, cookies.get(_OLD_COOKIE, ""))
        # PostgreSQL would refuse even to look for a NUL.
        request.session = SessionStore(key if key.isalnum() else None)

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        """Saves the session, and moves one that came under the old cookie to ours."""
        # A session that has been read keeps its key only if that is one of ours.
        is_ours = request.session.accessed and request.session.session_key
        if is_ours and settings.SESSION_COOKIE_NAME not in request.COOKIES:
            request.session.modified = True
        # If another tab has ended the session, what this request did was done all the same.
        with suppress(SessionInterrupted):
            return super().process_response(request, response)
        return response


class _MessageCookie(cookie.CookieStorage):
    cookie_name = "gin_messages"


class MessageStorage(fallback.FallbackStorage):
    """Django's storage for messages, under a cookie name of our own."""

    storage_classes = (_MessageCookie, session.SessionStorage)
