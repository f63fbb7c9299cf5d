import select
from functools import lru_cache
from typing import Any

from django.db.backends.postgresql import base
from django.db.backends.utils import CursorWrapper
from psycopg import Cursor

# As many as psycopg keeps prepared.
_CURSORS_KEPT = 100


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        self._cursors = lru_cache(_CURSORS_KEPT)(lambda statement: Cursor(self.connection))
        # The ORM binds its values on this side, so none of its statements is ever prepared.
        return super().get_new_connection({**conn_params, "prepare_threshold": 0})

    def cursor_for(self, statement: str) -> CursorWrapper:
        """Kept for this statement, which is then parsed and planned once. Never close it."""
        if self.queries_logged:
            # A prepared statement has no text for the log.
            return self.cursor()
        self.close_if_health_check_failed()
        self.ensure_connection()
        with self.wrap_database_errors:
            return CursorWrapper(self._cursors(statement), self)

    def is_usable(self) -> bool:
        """A server that stops says so on the socket, so a quiet one need not be asked."""
        if self.connection is None or self.connection.closed:
            return False
        socket = select.poll()
        socket.register(self.connection.fileno(), select.POLLIN)
        return not (self.errors_occurred or socket.poll(0)) or super().is_usable()
