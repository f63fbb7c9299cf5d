"""Django's sessions, made and read without the ORM, and safe beside another tab's sign-in."""

from base64 import b32encode
from contextlib import suppress
from secrets import token_bytes
from typing import Any

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY
from django.contrib.messages.storage import cookie, fallback, session
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.exceptions import SessionInterrupted
from django.db import connection
from django.http import HttpRequest
from django.utils import timezone

from games.models.rows import insert
from games.models.statements import select

# What releases 1 and 2 called the cookie. Another site on this host may be using the name now.
_OLD_COOKIE = "sessionid"
_KEY_LENGTH = 40
_READ = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


class SessionStore(db.SessionStore):
    _was_unknown = False

    def is_empty(self) -> bool:
        """Django deletes an empty session's cookie, which by now may be another tab's new one."""
        return super().is_empty() and not self._was_unknown

    def load(self) -> dict[str, Any]:
        if not (self.session_key or "").isalnum() or len(self.session_key or "") > _KEY_LENGTH:
            return self._start_afresh()
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        rows = select(_READ, self.session_key, now)
        return self.decode(rows[0][0]) if rows else self._start_afresh()

    def decode(self, session_data: str) -> dict[str, Any]:
        """Reads a stored session. It names our one backend by a path, which may have changed."""
        session = super().decode(session_data)
        if BACKEND_SESSION_KEY in session:
            (session[BACKEND_SESSION_KEY],) = settings.AUTHENTICATION_BACKENDS
        return session

    def create(self) -> None:
        """With 160 random bits, there is no need to ask whether the key is in use."""
        self._session_key, self.modified = b32encode(token_bytes(20)).decode().lower(), True
        insert(self.create_model_instance(vars(self).get("_session_cache", {})))

    def _start_afresh(self) -> dict[str, Any]:
        # A key that the visitor made up, or kept too long, must never be adopted.
        self._session_key, self._was_unknown = None, True
        return {}


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        """Without our cookie, the session may be under the old name, which we only read."""
        key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, request.COOKIES.get(_OLD_COOKIE))
        request.session = SessionStore(key)

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        """If another tab has ended the session, what this request did was done all the same."""
        # A session that has been read keeps its key only if that is one of ours.
        is_ours = request.session.accessed and request.session.session_key
        if is_ours and settings.SESSION_COOKIE_NAME not in request.COOKIES:
            request.session.modified = True
        with suppress(SessionInterrupted):
            return super().process_response(request, response)
        return response


class _MessageCookie(cookie.CookieStorage):
    cookie_name = "gin_messages"


class MessageStorage(fallback.FallbackStorage):
    """Django's storage for messages, under a cookie name of our own."""

    storage_classes = (_MessageCookie, session.SessionStorage)
