"""Sets up each new connection to PostgreSQL, which may be behind a pooler."""

from typing import Any

from psycopg.types.numeric import Int4, Int8BinaryDumper


def set_up_connection(connection: Any, **_: Any) -> None:
    """Has the connection prepare its statements if it can, which saves a sixth of a move's CPU."""
    if connection.vendor != "postgresql":
        return
    session = connection.connection
    # Django binds any number in an expression as 32 bits, and migration 0006 has larger ones.
    session.adapters.register_dumper(Int4, Int8BinaryDumper)
    if not is_pooled(session):
        # From a statement's second use.
        session.prepare_threshold = 1


def is_pooled(session: Any) -> bool:
    """Whether the next transaction may get another session, without the prepared statements.

    A pooler gives itself away by making up the process id that it greets a client with.
    """
    (process_id,) = session.execute("SELECT pg_backend_pid()").fetchone()
    return bool(process_id != session.info.backend_pid)
