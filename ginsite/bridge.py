"""Serves a WSGI application over ASGI, with one hand-over to a thread and one back.

Django's own ASGI handler crosses between threads several times a request. With it, a move took
1.7 times the CPU.
"""

import asyncio
import io
import sys
import time
from collections.abc import Callable, Generator, Iterable
from typing import Any

from django.conf import settings

from ginsite import metrics, rush
from ginsite.admission import Admission, Precedence, TurnedAwayError
from ginsite.threads import Threads

Message = dict[str, Any]
Application = Callable[..., Iterable[bytes]]
Answer = Generator[list[Message], None, None]
# A longer answer, such as an export, is sent as it is made.
_PART_BYTES = 64 * 1024
# A reader who takes longer over one part is cut off.
PART_TIMEOUT = 60
_UNPREFIXED = ("CONTENT_TYPE", "CONTENT_LENGTH")


class Bridge:
    def __init__(
        self, application: Application, threads: int, lanes: int = 1, spares: int = 0
    ) -> None:
        self._application = application
        self._threads = Threads(kept=threads)
        self._admission = Admission(threads, lanes, spares)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        environ = _environ(scope)
        body = await _read(environ, receive)
        if body is None:
            return
        environ["wsgi.input"] = io.BytesIO(body)
        answer, claim = _answer(self._application, environ), rush.claim_of(environ, body)
        try:
            messages = await self._begin(answer, claim, metrics.kind_of(environ["PATH_INFO"]))
        except TurnedAwayError:
            metrics.TURNED_AWAY.inc()
            answer = _answer(rush.full_house, environ)
            messages = next(answer)
        if messages[-1]["more_body"]:
            await self._send_in_parts(answer, messages, claim.precedence, send)
        else:
            await _send_all(messages, send)

    async def _begin(self, answer: Answer, claim: rush.Claim, kind: str) -> list[Message]:
        arrived = time.monotonic()
        async with self._admission.turn(*claim):
            metrics.WAITS.labels(kind).observe(time.monotonic() - arrived)
            messages = await self._threads.run(lambda: next(answer))
        metrics.LATENCY.labels(kind).observe(time.monotonic() - arrived)
        if (status := messages[0]["status"]) >= 500:
            metrics.ERRORS.labels(status).inc()
        return messages

    async def _send_in_parts(
        self, answer: Answer, messages: list[Message], precedence: Precedence, send: Any
    ) -> None:
        """Each part is made in a turn of its own, so that a slow reader holds no thread."""
        try:
            while messages:
                await asyncio.wait_for(_send_all(messages, send), PART_TIMEOUT)
                async with self._admission.turn(precedence):
                    messages = await self._threads.run(lambda: next(answer, []))
        finally:
            await self._threads.run(answer.close)


def _answer(application: Application, environ: Message) -> Answer:
    """Yields the messages for each part of the answer. There is usually one part."""
    unsent: list[Message] = []
    parts = application(environ, lambda *start: unsent.append(_start(*start)))
    body = b""
    try:
        for part in parts:
            if len(body) >= _PART_BYTES:
                yield [*unsent, _body(body, is_last=False)]
                unsent, body = [], b""
            body += part
    finally:
        getattr(parts, "close", lambda: None)()
    yield [*unsent, _body(body, is_last=True)]


async def _send_all(messages: list[Message], send: Any) -> None:
    for message in messages:
        await send(message)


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
    """Reads the body and notes its length, which Django needs and chunks do not state.

    None if the sender went away. Too long a body is not read to its end, and the site refuses it.
    """
    stated = environ.get("CONTENT_LENGTH", "")[:20]
    length, body = int(stated) if stated.isdecimal() else 0, bytearray()
    has_more = environ["REQUEST_METHOD"] not in ("GET", "HEAD") or length > 0
    while has_more and length <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        message = await receive()
        body += message.get("body", b"")
        has_more, length = message.get("more_body", False), max(length, len(body))
        if message["type"] == "http.disconnect" or (not has_more and len(body) < length):
            return None
    environ["CONTENT_LENGTH"] = str(length)
    return bytes(body)


def _start(status: str, headers: list[tuple[str, str]]) -> Message:
    encoded = [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
    return {"type": "http.response.start", "status": int(status[:3]), "headers": encoded}


def _body(body: bytes, *, is_last: bool) -> Message:
    return {"type": "http.response.body", "body": body, "more_body": not is_last}
