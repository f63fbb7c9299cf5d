import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def paced(items: Iterable[T]) -> Iterator[T]:
    """Rests as long as each item took to make and use, so that long work leaves room for play.

    Neither the interpreter nor SQLite queues those who wait for it: they get in when it is free.
    """
    began = time.monotonic()
    for item in items:
        yield item
        time.sleep(min(time.monotonic() - began, 0.1))
        began = time.monotonic()
