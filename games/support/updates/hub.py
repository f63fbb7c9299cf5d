"""The streams that this process holds, by game and by topic. Any thread may bring an update."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from games.support.updates.tickets import Interests

STREAMS_A_SEAT = 4


class Change(NamedTuple):
    """A row that has changed lately."""

    topic: str
    subject: str
    at: datetime


@dataclass(eq=False)
class Listener:
    """One stream. It keeps only the latest of everything, so a slow reader builds up no queue."""

    interests: Interests
    revision: int = 0
    changed: set[str] = field(default_factory=set)
    """The topics that it has yet to send."""
    known: dict[str, set[Change]] = field(default_factory=dict)
    is_dismissed: bool = False
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    loop: asyncio.AbstractEventLoop = field(default_factory=asyncio.get_running_loop)

    def hear(self, revision: int) -> None:
        if revision > self.revision:
            self.revision = revision
            self.woken.set()

    def hear_of(self, topic: str) -> None:
        self.changed.add(topic)
        self.woken.set()

    def dismiss(self) -> None:
        self.is_dismissed = True
        self.woken.set()


# Changed only on the event loop, and a tuple at a time, so other threads can read it unlocked.
_listeners: dict[UUID | str, tuple[Listener, ...]] = {}


@contextmanager
def listening(interests: Interests) -> Iterator[Listener]:
    """Adds a stream. A seat's oldest makes way, as the likeliest to be a phone that has gone."""
    listener, (game_id, seat, topics) = Listener(interests), interests
    at_seat = [each for each in _listeners.get(game_id or "", ()) if each.interests.seat == seat]
    for old in at_seat[: 1 - STREAMS_A_SEAT]:
        old.dismiss()
    keys: set[UUID | str] = {*topics, *([game_id] if game_id else [])}
    for key in keys:
        _listeners[key] = (*_listeners.get(key, ()), listener)
    try:
        yield listener
    finally:
        for key in keys:
            _listeners[key] = tuple(each for each in _listeners[key] if each is not listener)
            if not _listeners[key]:
                del _listeners[key]


def watched() -> list[UUID]:
    return [key for key in list(_listeners) if isinstance(key, UUID)]


def is_heard() -> bool:
    return bool(_listeners)


def tell(game_id: UUID, revision: int) -> None:
    for listener in _listeners.get(game_id, ()):
        if revision > listener.revision:
            listener.loop.call_soon_threadsafe(listener.hear, revision)


def tell_of(changes: Iterable[Change]) -> None:
    """Wakes each stream for the changes that are new to it. A table knows of its own game's."""
    by_topic = defaultdict(set)
    for change in changes:
        by_topic[change.topic].add(change)
    for topic, latest in by_topic.items():
        for listener in _listeners.get(topic, ()):
            new, own = latest - listener.known.get(topic, set()), str(listener.interests.game_id)
            listener.known[topic] = latest
            if any(change.subject != own for change in new):
                listener.loop.call_soon_threadsafe(listener.hear_of, topic)
