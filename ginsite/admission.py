"""Who goes next when a worker has more requests than it can serve at once."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import IntEnum

# A request that takes longer gives up its lane, so that it holds nobody up.
SLOW_SECONDS = 0.04
# One that takes this long is waiting for another server, and a spare thread takes its place.
STALLED_SECONDS = 0.5


class Precedence(IntEnum):
    SEATED = 0
    KNOWN = 1
    NEW = 2


class TurnedAwayError(Exception):
    """The request was not begun."""


class Admission:
    """Lets requests through a few `lanes`, in order of precedence.

    Threads that run side by side only fight over the interpreter, so the other `threads` are for
    requests that turn out to be slow. As many as `spares` may stall without counting among them.
    """

    def __init__(self, threads: int, lanes: int, spares: int = 0) -> None:
        self._free_threads, self._free_lanes = threads, lanes
        self._spares, self._stalled = spares, 0
        # However many slow pages there are, one thread is left for the tables.
        self._reserved = min(1, threads - 1)
        self._queues: dict[Precedence, deque[asyncio.Future[None]]] = {
            precedence: deque() for precedence in Precedence
        }

    @asynccontextmanager
    async def turn(
        self, precedence: Precedence, timeout: float | None = None
    ) -> AsyncIterator[None]:
        await self._wait(precedence, timeout)
        has_lane, has_stalled = True, False

        def leave_lane() -> None:
            nonlocal has_lane
            self._free_lanes, has_lane = self._free_lanes + has_lane, False
            self._admit()

        def stall() -> None:
            nonlocal has_stalled
            self._stalled, has_stalled = self._stalled + 1, True
            self._admit()

        later = asyncio.get_running_loop().call_later
        timers = later(SLOW_SECONDS, leave_lane), later(STALLED_SECONDS, stall)
        try:
            yield
        finally:
            for timer in timers:
                timer.cancel()
            self._stalled -= has_stalled
            self._free_threads += 1
            leave_lane()

    async def _wait(self, precedence: Precedence, timeout: float | None) -> None:
        ticket = asyncio.get_running_loop().create_future()
        self._queues[precedence].append(ticket)
        self._admit()
        try:
            if not ticket.done():
                await asyncio.wait([ticket], timeout=timeout)
        except asyncio.CancelledError:
            self._give_up(precedence, ticket)
            raise
        if not ticket.done():
            self._give_up(precedence, ticket)
            raise TurnedAwayError

    def _give_up(self, precedence: Precedence, ticket: asyncio.Future[None]) -> None:
        if ticket.done():
            self._free_threads, self._free_lanes = self._free_threads + 1, self._free_lanes + 1
            self._admit()
        else:
            self._queues[precedence].remove(ticket)

    def _admit(self) -> None:
        spares = min(self._stalled, self._spares)
        for precedence, queue in self._queues.items():
            kept_back = 0 if precedence is Precedence.SEATED else self._reserved
            while queue and self._free_lanes and self._free_threads + spares > kept_back:
                self._free_threads, self._free_lanes = self._free_threads - 1, self._free_lanes - 1
                queue.popleft().set_result(None)
