"""Django's database sessions, read without the ORM because every move reads one."""

from typing import Any

from django.contrib.sessions.backends import db
from django.db import connection
from django.utils import timezone

from games.models.statements import select

_READ = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        if not (self.session_key or "").isalnum():
            return self._start_afresh()
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        rows = select(_READ, self.session_key, now)
        return self.decode(rows[0][0]) if rows else self._start_afresh()

    def _start_afresh(self) -> dict[str, Any]:
        # A key that the visitor made up, or kept too long, must never be adopted.
        self._session_key = None
        return {}
