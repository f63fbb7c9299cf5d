"""Server-sent events, as an ASGI application. A stream holds no thread and no connection."""

import asyncio
import resource
from contextlib import suppress
from typing import Any

from games.support.updates import hub
from games.support.updates.tickets import read_tickets

MAX_STREAMS = 2000
# Under any proxy's idle timeout. A page that hears nothing for longer goes back to polling.
REPEAT_SECONDS = 10
_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
]


class Streams:
    def __init__(self) -> None:
        # Half the worker's files at most, so that streams can never keep a move out.
        self.room = min(MAX_STREAMS, resource.getrlimit(resource.RLIMIT_NOFILE)[0] // 2 - 64)
        self.kept_for_tables = self.room // 4

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        interests = read_tickets(scope["path"])
        if scope["method"] != "GET" or interests is None:
            return await _refuse(send, 404)
        if self.room <= (0 if interests.game_id else self.kept_for_tables):
            return await _refuse(send, 503)
        self.room -= 1
        try:
            with hub.listening(interests) as listener:
                await _stream(listener, receive, send)
        finally:
            self.room += 1


async def _refuse(send: Any, status: int) -> None:
    await send({"type": "http.response.start", "status": status, "headers": []})
    await send({"type": "http.response.body"})


async def _stream(listener: hub.Listener, receive: Any, send: Any) -> None:
    await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
    watch = asyncio.create_task(_dismiss_when_gone(listener, receive))
    try:
        while not listener.is_dismissed:
            listener.woken.clear()
            await send({"type": "http.response.body", "body": _events(listener), "more_body": True})
            with suppress(TimeoutError):
                async with asyncio.timeout(REPEAT_SECONDS):
                    await listener.woken.wait()
        await send({"type": "http.response.body"})
    finally:
        watch.cancel()


def _events(listener: hub.Listener) -> bytes:
    """Writes the game's revision, which is 0 with no game, and an event for each changed topic."""
    names = [topic.partition("-")[0] for topic in listener.changed]
    listener.changed.clear()
    named = "".join(f"event: {name}\ndata:\n\n" for name in names)
    return f"data: {listener.revision}\n\n{named}".encode()


async def _dismiss_when_gone(listener: hub.Listener, receive: Any) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.dismiss()
