import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from ginsite.bridge import Bridge
from ginsite.threads import Threads
from tests.services.servers import wait_until


def run(coroutine):
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, asyncio.wait_for(coroutine, 30)).result()


async def ask(bridge, *parts, headers=(), path="/", send=None):
    scope = {"method": "POST", "path": path, "query_string": b"a=1", "scheme": "http"}
    scope |= {"headers": headers, "server": ("127.0.0.1", 80), "client": ("127.0.0.1", 5)}
    incoming, sent = list(parts or [{}]), []

    async def receive():
        return {"type": "http.request"} | incoming.pop(0)

    async def keep(message):
        sent.append(message)

    await bridge(scope, receive, send or keep)
    return sent


def serve(application, *parts, **options):
    return run(ask(Bridge(application, 1), *parts, **options))


def environ_for(*parts, **options):
    seen = []

    def application(environ, start):
        seen.append({**environ, "body": environ["wsgi.input"].read()})
        start("204 No Content", [])
        return []

    serve(application, *parts, **options)
    return seen[0] if seen else None


either_way = pytest.mark.parametrize(
    "header", [(b"content-length", b"3"), (b"transfer-encoding", b"chunked")]
)


@either_way
def test_a_body_that_comes_in_parts_is_read_whole(header):
    environ = environ_for({"body": b"ab", "more_body": True}, {"body": b"c"}, headers=[header])
    assert (environ["body"], environ["CONTENT_LENGTH"]) == (b"abc", "3")


@either_way
def test_half_a_form_is_never_acted_on(header):
    parts = {"body": b"ab", "more_body": True}, {"type": "http.disconnect"}
    assert environ_for(*parts, headers=[header]) is None


def test_too_long_a_body_is_not_read():
    environ = environ_for(headers=[(b"content-length", b"999999999")])
    assert (environ["body"], environ["CONTENT_LENGTH"]) == (b"", "999999999")


def test_chunks_are_read_no_further_than_the_limit(settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 4
    assert environ_for(*[{"body": b"ab", "more_body": True}] * 9)["CONTENT_LENGTH"] == "6"


def test_headers_and_the_path_are_given_as_wsgi_has_them():
    headers = [(b"cookie", b"a=1"), (b"cookie", b"b=2"), (b"x_forwarded_for", b"10.0.0.1")]
    environ = environ_for(headers=headers, path="/é/")
    assert (environ["HTTP_COOKIE"], environ["PATH_INFO"]) == ("a=1; b=2", "/Ã©/")
    assert "HTTP_X_FORWARDED_FOR" not in environ


def long_answer(environ, start):
    start("200 OK", [("Set-Cookie", " a=1")])
    yield from [b"x" * 40_000] * 5


def test_a_long_answer_goes_in_parts():
    start, *parts = serve(long_answer)
    assert (start["status"], start["headers"]) == (200, [(b"Set-Cookie", b"a=1")])
    assert [len(part["body"]) for part in parts] == [80_000, 80_000, 40_000]
    assert [part["more_body"] for part in parts] == [True, True, False]


def test_slow_readers_hold_no_thread():
    async def scene():
        bridge, may_read = Bridge(long_answer, threads=1), asyncio.Event()
        slow = [ask(bridge, send=lambda message: may_read.wait()) for _ in range(20)]
        reading = asyncio.gather(*slow)
        await asyncio.sleep(0)
        sent = await ask(bridge)
        may_read.set()
        await reading
        return sent

    assert run(scene()) == serve(long_answer)


def test_a_reader_who_has_stopped_is_cut_off_and_the_answer_lets_go_of_its_lock(monkeypatch):
    monkeypatch.setattr("ginsite.bridge.PART_TIMEOUT", 0)
    lock = threading.Lock()

    def application(environ, start):
        with lock:
            yield from long_answer(environ, start)

    async def scene():
        with pytest.raises(TimeoutError):
            await ask(Bridge(application, 1), send=lambda message: asyncio.Event().wait())
        return lock.locked()

    assert not run(scene())


def test_threads_beyond_those_kept_close_their_connections_and_end(monkeypatch):
    closed, all_running = [], threading.Barrier(5, timeout=30)
    close_all = "ginsite.threads.connections.close_all"
    monkeypatch.setattr(close_all, lambda: closed.append(threading.current_thread()))
    threads = Threads(kept=2)

    def job():
        all_running.wait()
        return threading.current_thread()

    async def scene():
        return await asyncio.gather(*(threads.run(job) for _ in range(5)))

    used = run(scene())
    wait_until(lambda: sum(each.is_alive() for each in used) == 2, "three threads to end", 30)
    assert set(closed) == {each for each in used if not each.is_alive()}
