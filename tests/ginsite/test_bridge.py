import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

from ginsite.bridge import Bridge


def serve(application, *parts, headers=(), path="/"):
    scope = {"method": "POST", "path": path, "query_string": b"a=1", "scheme": "http"}
    scope |= {"headers": headers, "server": ("127.0.0.1", 80), "client": ("127.0.0.1", 5)}
    incoming, sent = list(parts), []

    async def receive():
        return incoming.pop(0)

    async def send(message):
        sent.append(message)

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, Bridge(application, 1)(scope, receive, send)).result()
    return sent


def environ_for(*parts, **options):
    seen = []

    def application(environ, start):
        seen.append({**environ, "body": environ["wsgi.input"].read()})
        start("204 No Content", [])
        return []

    serve(application, *parts, **options)
    return seen[0] if seen else None


def test_a_body_that_comes_in_parts_is_read_whole():
    parts = {"body": b"ab", "more_body": True}, {"body": b"c"}
    assert environ_for(*parts, headers=[(b"content-length", b"3")])["body"] == b"abc"


def test_half_a_form_is_never_acted_on():
    parts = {"body": b"ab", "more_body": True}, {"type": "http.disconnect"}
    assert environ_for(*parts, headers=[(b"content-length", b"3")]) is None


def test_too_long_a_body_is_not_read():
    environ = environ_for(headers=[(b"content-length", b"999999999")])
    assert (environ["body"], environ["CONTENT_LENGTH"]) == (b"", "999999999")


def test_headers_and_the_path_are_given_as_wsgi_has_them():
    headers = [(b"cookie", b"a=1"), (b"cookie", b"b=2"), (b"x_forwarded_for", b"10.0.0.1")]
    environ = environ_for(headers=headers, path="/é/")
    assert (environ["HTTP_COOKIE"], environ["PATH_INFO"]) == ("a=1; b=2", "/Ã©/")
    assert "HTTP_X_FORWARDED_FOR" not in environ


def test_a_long_answer_goes_in_parts_all_made_by_one_thread():
    threads = set()

    def application(environ, start):
        start("200 OK", [("Set-Cookie", " a=1")])
        for _ in range(5):
            threads.add(threading.current_thread())
            yield b"x" * 40_000

    start, *parts = serve(application)
    assert (start["status"], start["headers"]) == (200, [(b"Set-Cookie", b"a=1")])
    assert [len(part["body"]) for part in parts] == [80_000, 80_000, 40_000]
    assert ([part["more_body"] for part in parts], len(threads)) == ([True, True, False], 1)
