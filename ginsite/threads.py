"""The threads in which a web worker runs Django."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import connections

T = TypeVar("T")


class Threads:
    """As many threads as there are jobs, of which only `kept` stay on when idle.

    Each holds a connection to the database, and a ThreadPoolExecutor never lets a thread go.
    """

    def __init__(self, kept: int) -> None:
        self._kept = kept
        self._idle: list[ThreadPoolExecutor] = []

    async def run(self, job: Callable[[], T]) -> T:
        thread = self._idle.pop() if self._idle else ThreadPoolExecutor(1, "pages")
        try:
            return await asyncio.wrap_future(thread.submit(job))
        finally:
            if len(self._idle) < self._kept:
                self._idle.append(thread)
            else:
                thread.submit(connections.close_all)
                thread.shutdown(wait=False)
