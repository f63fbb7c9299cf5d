"""What the benchmarks share: a site that is thrown away afterwards, and how results are printed."""

import gzip
import io
import os
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from http.cookies import SimpleCookie
from itertools import chain
from math import sqrt
from statistics import fmean, median, stdev
from typing import Any
from urllib.parse import urlencode

import django
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command

from tests.services.servers import Postgres, Process, scratch_folder
from tests.services.site import Site, share_kernels, site_with_services

DATABASES = ("postgres", "sqlite")


@contextmanager
def empty_database(database: str | None = None) -> Iterator[None]:
    """Sets Django up in this process. With no `database` named, DATABASE_URL decides."""
    with scratch_folder() as folder, ExitStack() as servers:
        share_kernels(folder)
        os.environ.update(GIN_DATA_DIR=str(folder), DJANGO_SETTINGS_MODULE="ginsite.settings")
        if database:
            url = servers.enter_context(Postgres(folder)).url if database == "postgres" else ""
            os.environ.update(DATABASE_URL=url, REDIS_URL="")
        django.setup()
        yield


@contextmanager
def throwaway_site(database: str | None = None) -> Iterator[None]:
    """Runs the site inside this process. Import models only inside it."""
    with empty_database(database):
        call_command("prepare")
        yield


@contextmanager
def installed_site(database: str, **variables: str) -> Iterator[tuple[Site, list[Process]]]:
    """Gives a site to serve from other processes, and its services: none with SQLite."""
    if database == "postgres":
        with site_with_services(**variables) as (site, postgres, redis):
            yield site, [postgres, redis]
    else:
        with scratch_folder() as folder:
            yield Site(folder, None, **variables), []


def with_interval(values: Sequence[float]) -> str:
    """The mean, with its 95% interval."""
    return f"{fmean(values):.1f} ± {1.96 * stdev(values) / sqrt(len(values)):.1f}"


def print_table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints Markdown, each row as soon as it is ready."""
    print()
    for row in chain([head, ["---"] * len(head)], rows):
        print(f"| {' | '.join(map(str, row))} |", flush=True)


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
