"""Lets the site run on PostgreSQL with or without a pooler, and with nothing to set."""

from typing import Any


def prepare_unless_pooled(connection: Any, **_: Any) -> None:
    """Has a new connection prepare its statements, which saves a sixth of a move's CPU.

    A pooler may give each transaction another session, where they would be missing. It gives
    itself away by making up the process id that it greets a client with.
    """
    if connection.vendor == "postgresql":
        session = connection.connection
        if session.execute("SELECT pg_backend_pid()").fetchone() == (session.info.backend_pid,):
            # From its second use.
            session.prepare_threshold = 1
