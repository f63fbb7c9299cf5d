"""Long work, done a little at a time."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from django.db.models import Model, QuerySet

T = TypeVar("T")
M = TypeVar("M", bound=Model)


def paced(items: Iterable[T]) -> Iterator[T]:
    """Rests as long as each item took to make and use, so that long work leaves room for play.

    Neither the interpreter nor SQLite queues those who wait for it: they get in when it is free.
    """
    began = time.monotonic()
    for item in items:
        yield item
        time.sleep(min(time.monotonic() - began, 0.1))
        began = time.monotonic()


def in_batches(rows: QuerySet[M], size: int) -> Iterator[M]:
    """Reads many rows a few at a time. Unlike `iterator`, it holds no cursor open.

    SQLite would refuse a write behind one, and a pooler would lose it.
    """
    ids = list(rows.values_list("pk", flat=True))
    for first in range(0, len(ids), size):
        yield from rows.filter(pk__in=ids[first : first + size])
