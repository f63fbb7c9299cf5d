"""The streams that this process holds, by game. Any thread may bring news."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from uuid import UUID

STREAMS_A_SEAT = 4


@dataclass(eq=False)
class Listener:
    """One stream. It keeps only the latest revision, so a slow reader builds up no queue."""

    seat: int
    revision: int = 0
    is_dismissed: bool = False
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    loop: asyncio.AbstractEventLoop = field(default_factory=asyncio.get_running_loop)

    def hear(self, revision: int) -> None:
        if revision > self.revision:
            self.revision = revision
            self.woken.set()

    def dismiss(self) -> None:
        self.is_dismissed = True
        self.woken.set()


# Changed only on the event loop, and a tuple at a time, so other threads can read it unlocked.
_listeners: dict[UUID, tuple[Listener, ...]] = {}


@contextmanager
def listening(game_id: UUID, seat: int) -> Iterator[Listener]:
    """A seat's oldest stream makes way, since it is the likeliest to be a phone that has gone."""
    listener, others = Listener(seat), _listeners.get(game_id, ())
    for old in [each for each in others if each.seat == seat][: 1 - STREAMS_A_SEAT]:
        old.dismiss()
    _listeners[game_id] = (*others, listener)
    try:
        yield listener
    finally:
        _listeners[game_id] = tuple(each for each in _listeners[game_id] if each is not listener)
        if not _listeners[game_id]:
            del _listeners[game_id]


def watched() -> list[UUID]:
    return list(_listeners)


def tell(game_id: UUID, revision: int) -> None:
    for listener in _listeners.get(game_id, ()):
        if revision > listener.revision:
            listener.loop.call_soon_threadsafe(listener.hear, revision)
