import select
from functools import lru_cache

from django.db.backends.postgresql import base
from django.db.backends.utils import CursorWrapper
from psycopg import Cursor

# As many as psycopg keeps prepared.
_CURSORS_KEPT = 100


class DatabaseWrapper(base.DatabaseWrapper):
    def init_connection_state(self) -> None:
        """Prepares statements only if the session is this connection's alone.

        A pooler may give each transaction another session, and so makes up the process id that
        it greets a client with.
        """
        super().init_connection_state()
        (process_id,) = self.connection.execute("SELECT pg_backend_pid()").fetchone()
        self._owns_session = process_id == self.connection.info.backend_pid
        # The ORM binds its values on this side, so none of its statements is ever prepared.
        self.connection.prepare_threshold = 0 if self._owns_session else None
        self._cursors = lru_cache(_CURSORS_KEPT)(lambda statement: Cursor(self.connection))

    def chunked_cursor(self) -> CursorWrapper:
        """The cursor of `iterator()`. One that the server holds is lost with its session."""
        self.ensure_connection()
        return super().chunked_cursor() if self._owns_session else self.cursor()

    def cursor_for(self, statement: str) -> CursorWrapper:
        """Kept for this statement, so that it can be parsed and planned once. Never close it."""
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
