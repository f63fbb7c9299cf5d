"""Django's database sessions, read without the ORM because every move reads one."""

from typing import Any

from django.contrib.sessions.backends import db
from django.db import connection
from django.utils import timezone

_READ = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        if not (self.session_key or "").isalnum():
            return self._start_afresh()
        with connection.cursor() as cursor:
            now = connection.ops.adapt_datetimefield_value(timezone.now())
            row = cursor.execute(_READ, [self.session_key, now]).fetchone()
        return self.decode(row[0]) if row else self._start_afresh()

    def _start_afresh(self) -> dict[str, Any]:
        # A key that the visitor made up, or kept too long, must never be adopted.
        self._session_key = None
        return {}
