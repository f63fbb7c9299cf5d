"""Runs the site inside a benchmark's own process, on a database that is thrown away."""

import gzip
import io
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.cookies import SimpleCookie
from statistics import median
from typing import Any
from urllib.parse import urlencode

import django
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command

from tests.services.servers import scratch_folder
from tests.services.site import share_kernels


@contextmanager
def throwaway_site() -> Iterator[None]:
    """On SQLite, unless DATABASE_URL is set. Import models only inside it."""
    with scratch_folder() as folder:
        share_kernels(folder)
        os.environ.update(GIN_DATA_DIR=str(folder), DJANGO_SETTINGS_MODULE="ginsite.settings")
        django.setup()
        call_command("prepare")
        yield


class Browser:
    """Calls the WSGI application as a server would, and times only that call."""

    def __init__(self) -> None:
        self.application, self.cookies = WSGIHandler(), SimpleCookie()
        self.milliseconds = 0.0

    def request(self, url: str, form: dict[str, str] | None = None, *, htmx: bool = False) -> str:
        environ = self._environ(url, form, htmx)
        start = time.perf_counter()
        response = self.application(environ, lambda *_: None)  # type: ignore[arg-type]
        body = b"".join(response)
        response.close()
        self.milliseconds = 1000 * (time.perf_counter() - start)
        self.cookies.update(response.cookies)
        if response.status_code == 302:
            return self.request(response["Location"])
        if response.status_code != 200:
            raise RuntimeError(f"{url} answered {response.status_code}")
        return (gzip.decompress(body) if "Content-Encoding" in response else body).decode()

    def submit(self, url: str, **fields: str) -> str:
        self.request(url)
        return self.request(url, {"csrfmiddlewaretoken": self.cookies["gin_csrf"].value, **fields})

    def median_ms(self, url: str, times: int = 21) -> float:
        return median(self._time(url) for _ in range(times))

    def _time(self, url: str) -> float:
        self.request(url)
        return self.milliseconds

    def _environ(self, url: str, form: dict[str, str] | None, htmx: bool) -> dict[str, Any]:
        path, _, query = url.partition("?")
        body = urlencode(form or {}).encode()
        return {
            "REQUEST_METHOD": "POST" if form else "GET",
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "REMOTE_ADDR": "127.0.0.1",
            "HTTP_HOST": "localhost",
            "HTTP_ACCEPT_ENCODING": "gzip",
            "HTTP_COOKIE": "; ".join(f"{name}={item.value}" for name, item in self.cookies.items()),
            "CONTENT_TYPE": "application/x-www-form-urlencoded",
            "CONTENT_LENGTH": str(len(body)),
            "wsgi.input": io.BytesIO(body),
            "wsgi.url_scheme": "http",
            **({"HTTP_HX_REQUEST": "true"} if htmx else {}),
        }
