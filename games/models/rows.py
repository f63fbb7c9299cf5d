"""Models to and from hand-written statements, for a move and for the way to a first hand.

The ORM takes several times longer to build one of these than the database takes to run it.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model
from django.db.models.base import ModelState

from games.models.statements import select

M = TypeVar("M", bound=Model)


class Columns(Generic[M]):
    """A model's columns in a SELECT, and the way from their values to a model."""

    def __init__(self, model: type[M], table: str = "") -> None:
        fields: Sequence[Any] = model._meta.concrete_fields
        self.model, self.count = model, len(fields)
        self.sql = ", ".join(_column(field, table) for field in fields)
        self._names = [field.attname for field in fields]
        self._columns = [field.cached_col for field in fields]

    def read(self, row: Sequence[Any]) -> M:
        values, database = list(row[: self.count]), connections[DEFAULT_DB_ALIAS]
        for index, column, convert in _converters(self):
            values[index] = convert(values[index], column, database)
        # As unpickling does it. A constructor would set each field by its descriptor.
        instance = self.model.__new__(self.model)
        vars(instance).update(zip(self._names, values, strict=True), _state=ModelState())
        _mark_stored(instance)
        return instance


def find(model: type[M], **equal: Any) -> M | None:
    """The row with these values, which must include a unique key."""
    columns, statement = _query(model, tuple(equal))
    rows = select(statement, *(as_stored(model, *each) for each in equal.items()))
    return columns.read(rows[0]) if rows else None


def insert(*instances: Model) -> None:
    """Like `bulk_create`: for instances of one model, whose `save` is not called."""
    database, meta = connections[DEFAULT_DB_ALIAS], instances[0]._meta
    fields, statement = _insertion(type(instances[0]), len(instances))
    values = [
        field.get_db_prep_save(getattr(instance, field.attname), database)
        for instance in instances
        for field in fields
    ]
    for instance, (key,) in zip(instances, select(statement, *values), strict=True):
        if meta.auto_field:
            instance.pk = key
        _mark_stored(instance)


def as_stored(model: type[Model], name: str, value: Any) -> Any:
    field: Any = model._meta.get_field(name)
    return field.get_db_prep_value(value, connections[DEFAULT_DB_ALIAS])


@cache
def _query(model: Any, names: tuple[str, ...]) -> tuple[Columns[Any], str]:
    columns, meta = Columns(model), model._meta
    tables = meta.db_table + "".join(
        f" JOIN {parent._meta.db_table} ON {_column(link)} = {_column(parent._meta.pk)}"
        for parent, link in meta.parents.items()
    )
    tests = " AND ".join(f"{_column(meta.get_field(name))} = %s" for name in names)
    return columns, f"SELECT {columns.sql} FROM {tables} WHERE {tests}"


@cache
def _insertion(model: Any, count: int) -> tuple[list[Any], str]:
    meta = model._meta
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
    names = ", ".join(f'"{field.column}"' for field in fields)
    rows = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * count)
    return fields, f"INSERT INTO {meta.db_table} ({names}) VALUES {rows} RETURNING {meta.pk.column}"


def _column(field: Any, table: str = "") -> str:
    return f'{table or field.model._meta.db_table}."{field.column}"'


@cache
def _converters(columns: Columns[Any]) -> list[tuple[int, Any, Any]]:
    return [
        (index, column, convert)
        for index, column in enumerate(columns._columns)
        for convert in (
            *connection.ops.get_db_converters(column),
            *column.get_db_converters(connection),
        )
    ]


def _mark_stored(instance: Model) -> None:
    instance._state.db, instance._state.adding = DEFAULT_DB_ALIAS, False
