"""Server-sent events, as an ASGI application. A stream holds no thread and no connection."""

import asyncio
import resource
from contextlib import suppress
from typing import Any

from games.support.updates import hub
from games.support.updates.tickets import read_ticket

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

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        ticket = read_ticket(scope["path"])
        if scope["method"] != "GET" or ticket is None:
            return await _refuse(send, 404)
        if self.room <= 0:
            return await _refuse(send, 503)
        self.room -= 1
        try:
            with hub.listening(*ticket) as listener:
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
            event = b"data: %d\n\n" % listener.revision
            await send({"type": "http.response.body", "body": event, "more_body": True})
            with suppress(TimeoutError):
                async with asyncio.timeout(REPEAT_SECONDS):
                    await listener.woken.wait()
        await send({"type": "http.response.body"})
    finally:
        watch.cancel()


async def _dismiss_when_gone(listener: hub.Listener, receive: Any) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.dismiss()
