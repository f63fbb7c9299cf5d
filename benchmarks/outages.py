"""Causes each kind of outage after time is called in a rated Live game. It is part of the drill.

The late player must be able to move afterwards, and a call on a sound site must still run out.
"""

import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil
import requests

from tests.services.http_player import HTMX, HttpPlayer, address_of, next_to_move, revision_of
from tests.services.servers import Process, scratch_folder
from tests.services.site import Site, site_with_services

_names = (f"Player {number}" for number in count())
_MINUTE_IS_UP = "Game.objects.update(turn_began=timezone.now() - timedelta(minutes=1))"


class Table:
    """A rated Live game in which time has just been called."""

    def __init__(self, site: Site, url: str) -> None:
        host, other = people = HttpPlayer(url), HttpPlayer(url)
        for person in people:
            person.sign_up(next(_names))
        link = host.invite(pace="live", rated="on")
        other.start(link)
        host.table = host.get(link).text
        late = next_to_move(*people)
        self.late, self.caller = (host, other) if late is host else (other, host)
        imports = "from datetime import timedelta; from django.utils import timezone"
        site.python(f"{imports}; {_MINUTE_IS_UP}")
        self.across = f"{address_of(host.table)}across/"
        if "Time called" not in self.caller.submit(self.across, do="call-time").text:
            raise RuntimeError("Time could not be called")

    def watch(self) -> None:
        """Asks for news as the caller's page does while it is in view."""
        with suppress(requests.RequestException):
            url = f"{self.caller.url}{self.across}?watching"
            self.caller.session.get(url, headers=HTMX, timeout=1)

    def move(self) -> bool:
        """Whether the late player's move was taken."""
        form = {"move": "pass", "revision": revision_of(self.late.table)}
        token = self.late.session.cookies["gin_csrf"]
        url = self.late.url + address_of(self.late.table)
        with suppress(requests.RequestException):
            data = {**form, "csrfmiddlewaretoken": token}
            answer = self.late.session.post(url, data, headers=HTMX, timeout=90)
            return answer.ok and 'data-phase="waiting"' in answer.text
        return False

    @property
    def is_lost(self) -> bool:
        return "You ran out of time" in self.late.get(address_of(self.late.table)).text


@contextmanager
def killed(server: Process) -> Iterator[None]:
    server.kill()
    yield
    server.start()


@contextmanager
def stopped(server: Process) -> Iterator[None]:
    server.stop()
    yield
    server.start()


@contextmanager
def frozen(server: Process) -> Iterator[None]:
    """With its children, since each of PostgreSQL's has a process group of its own."""
    parent = psutil.Process(server.popen.pid)
    parent.send_signal(signal.SIGSTOP)
    children = parent.children()
    for child in children:
        child.suspend()
    yield
    for process in (*children, parent):
        process.resume()


@contextmanager
def disk_full(folder: Path) -> Iterator[None]:
    filler = folder / "filler"
    with suppress(OSError), filler.open("wb", buffering=0) as file:
        while file.write(bytes(4096)):
            pass
    yield
    filler.unlink()


def survives(
    name: str,
    table: Table,
    outage: AbstractContextManager[None],
    seconds: int,
    *,
    then_wait: int = 1,
    each_second: Callable[[], object] = lambda: None,
) -> bool:
    """Whether the late player can move `then_wait` seconds after the outage."""
    with outage:
        _pass(seconds, each_second)
    _pass(then_wait, each_second)
    return _report(f"{name} for {seconds} s; a move {then_wait} s later", table.move())


def _pass(seconds: int, each_second: Callable[[], object]) -> None:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        each_second()
        time.sleep(1)


def _report(what: str, is_right: bool) -> bool:
    print(f"{what}: {'right' if is_right else 'WRONG'}", flush=True)
    return is_right


def with_celery() -> Iterator[bool]:
    with (
        site_with_services() as (site, postgres, _),
        site.web() as web,
        site.service("worker"),
        site.service("beat"),
    ):
        yield survives("The web server killed", Table(site, web.url), killed(web), 60)
        table = Table(site, web.url)
        yield survives("PostgreSQL stopped", table, stopped(postgres), 40, then_wait=22)
        table = Table(site, web.url)
        _pass(40, table.watch)
        yield _report("No outage, and no move for 40 s: the game is lost", table.is_lost)


def on_a_quiet_site() -> Iterator[bool]:
    with site_with_services() as (site, postgres, _), site.web(workers=2) as web:
        table = Table(site, web.url)
        with ThreadPoolExecutor(1) as thread, frozen(postgres):
            time.sleep(1)
            move = thread.submit(table.move)
            time.sleep(34)
        yield _report("PostgreSQL frozen for 35 s; a move sent 1 s into it", move.result())
        yield survives("PostgreSQL stopped, no Celery", Table(site, web.url), stopped(postgres), 40)
        with site.proxy(web, web) as proxy:
            table = Table(site, proxy.url)
            table.watch()
            yield survives("nginx killed", table, killed(proxy), 40, each_second=table.watch)


def on_a_small_disk() -> bool:
    """On SQLite. It mounts a file system, and so needs a mount namespace of its own."""
    with scratch_folder() as folder:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=32m", "disk", folder], check=True)
        site = Site(folder)
        with site.web() as web:
            table, health = Table(site, web.url), set()
            is_kept = survives(
                "SQLite's disk full",
                table,
                disk_full(folder),
                45,
                each_second=lambda: health.add(web.is_ready()),
            )
        subprocess.run(["umount", folder], check=True)
    return _report("/healthz failed meanwhile", False in health) and is_kept


def no_game_is_lost() -> bool:
    results = [*with_celery(), *on_a_quiet_site()]
    own_mounts = ["unshare", "--map-root-user", "--mount", sys.executable, "-m", __spec__.name]
    return subprocess.run(own_mounts).returncode == 0 and all(results)


if __name__ == "__main__":
    sys.exit(not on_a_small_disk())
