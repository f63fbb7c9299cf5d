"""Serves a WSGI application over ASGI, with one hand-over to a thread and one back.

Django's own ASGI handler and a2wsgi cross between threads several times a request, which adds a
third or more to the cost of a move.
"""

import asyncio
import io
import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.conf import settings

from ginsite import metrics, rush
from ginsite.turnstile import TurnedAwayError, Turnstile

Message = dict[str, Any]
Application = Callable[..., Iterable[bytes]]
Sender = Callable[[list[Message]], None]
# A longer answer, such as an export, is sent as it is made.
_PART_BYTES = 64 * 1024
_UNPREFIXED = ("CONTENT_TYPE", "CONTENT_LENGTH")


class Bridge:
    def __init__(self, application: Application, threads: int, lanes: int = 1) -> None:
        self._application = application
        self._threads = ThreadPoolExecutor(threads, "pages")
        self._turnstile = Turnstile(threads, lanes)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        loop, environ = asyncio.get_running_loop(), _environ(scope)
        body = await _read(environ, receive)
        if body is None:
            return
        environ["wsgi.input"] = io.BytesIO(body)

        async def send_all(messages: list[Message]) -> None:
            for message in messages:
                if message.get("status", 0) >= 500:
                    metrics.ERRORS.labels(message["status"]).inc()
                await send(message)

        def send_now(messages: list[Message]) -> None:
            asyncio.run_coroutine_threadsafe(send_all(messages), loop).result()

        try:
            await send_all(await self._in_turn(environ, rush.claim_of(environ, body), send_now))
        except TurnedAwayError:
            metrics.TURNED_AWAY.inc()
            for message in _answer(rush.full_house, environ, send_now):
                await send(message)

    async def _in_turn(self, environ: Message, claim: rush.Claim, send: Sender) -> list[Message]:
        loop, arrived = asyncio.get_running_loop(), time.monotonic()
        kind = metrics.kind_of(environ["PATH_INFO"])
        async with self._turnstile.turn(*claim):
            metrics.WAITS.labels(kind).observe(time.monotonic() - arrived)
            rest = await loop.run_in_executor(
                self._threads, _answer, self._application, environ, send
            )
        metrics.LATENCY.labels(kind).observe(time.monotonic() - arrived)
        return rest


def _answer(application: Application, environ: Message, send_now: Sender) -> list[Message]:
    """Returns what is still to be sent, which is usually everything."""
    unsent: list[Message] = []
    parts = application(environ, lambda *start: unsent.append(_start(*start)))
    body = b""
    try:
        for part in parts:
            if len(body) >= _PART_BYTES:
                send_now([*unsent, _body(body, is_last=False)])
                unsent, body = [], b""
            body += part
    finally:
        getattr(parts, "close", lambda: None)()
    return [*unsent, _body(body, is_last=True)]


def _environ(scope: Any) -> Message:
    environ: Message = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
    }
    for header, value in scope["headers"]:
        # X_Forwarded_For would pass a proxy untouched, and then count as X-Forwarded-For.
        if b"_" not in header:
            name, text = header.decode("latin-1").upper().replace("-", "_"), value.decode("latin-1")
            key = name if name in _UNPREFIXED else f"HTTP_{name}"
            joint = "; " if name == "COOKIE" else ","
            environ[key] = environ[key] + joint + text if key in environ else text
    return environ


async def _read(environ: Message, receive: Any) -> bytes | None:
    """None if the sender went away. Too long a body is left unread, for the site to refuse."""
    stated = environ.get("CONTENT_LENGTH", "")[:20]
    length, body = int(stated) if stated.isdecimal() else 0, b""
    while len(body) < length <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        message = await receive()
        body += message.get("body", b"")
        if not message.get("more_body") and len(body) < length:
            return None
    return body


def _start(status: str, headers: list[tuple[str, str]]) -> Message:
    encoded = [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
    return {"type": "http.response.start", "status": int(status[:3]), "headers": encoded}


def _body(body: bytes, *, is_last: bool) -> Message:
    return {"type": "http.response.body", "body": body, "more_body": not is_last}
