"""Runs hand-written statements. PostgreSQL prepares them."""

from collections.abc import Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections


def select(statement: str, *parameters: Any) -> list[tuple[Any, ...]]:
    return list(_run(statement, parameters).fetchall())


def change(statement: str, parameters: Sequence[Any]) -> int:
    """Gives the number of rows changed."""
    return int(_run(statement, parameters).rowcount)


def _run(statement: str, parameters: Sequence[Any]) -> Any:
    database: Any = connections[DEFAULT_DB_ALIAS]
    can_prepare = hasattr(database, "cursor_for")
    cursor = database.cursor_for(statement) if can_prepare else database.cursor()
    cursor.execute(statement, parameters)
    return cursor
