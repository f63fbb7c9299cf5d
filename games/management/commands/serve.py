"""`ginsite serve`: runs the site under Granian."""

import os
import resource
import socket
from argparse import ArgumentParser
from contextlib import suppress
from ipaddress import ip_address
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connections
from granian import Granian
from granian.constants import Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

from engine import loretta
from engine.coach import review

# Each thread holds a database connection, and more than a few only queue for the interpreter.
THREADS_PER_WORKER = 4
# Each worker's open files: one for every connection, and some for the database and static files.
FILES_WANTED = 4096
FILES_SPARED = 128
# Shipped by our dependencies and never linked. Compressing them would only slow the first start.
UNUSED_STATIC = ["ext", "htm*-4*", "htmx-2.js"]
# The variable that tells prometheus_client, when it is imported, where workers keep their figures.
METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"


class Command(BaseCommand):
    help = "Migrates, then serves the site with a production server."
    # The checks import the routes, and so the metrics, which must have their folder first.
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
        parser.add_argument("--workers", type=int, default=min(os.cpu_count() or 1, 4))
        parser.add_argument(
            "--no-migrate", action="store_true", help="when `ginsite prepare` has been run"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        with TemporaryDirectory(prefix="gin-metrics-") as folder:
            os.environ[METRICS_FOLDER] = folder
            self.check()
            self._start(options)

    def _start(self, options: dict[str, Any]) -> None:
        address, port = _free_address(options["host"], options["port"])
        files = _raise_file_limit()
        if files < FILES_WANTED:
            self._say(
                f"Only {files} files may be open, so connections will not be kept alive. "
                f"To keep them, raise `ulimit -n` to {FILES_WANTED}."
            )
        if not options["no_migrate"]:
            call_command("prepare")
        call_command("collectstatic", interactive=False, verbosity=0, ignore=UNUSED_STATIC)
        self._say("Compiling Loretta's kernels. This is slow only the first time.")
        loretta.warm_up()
        review.warm_up()
        # Workers are forked, and must not share this process's connections.
        connections.close_all()
        host = f"[{address}]" if ":" in address else options["host"]
        self._say(f"Gin Rummy is at http://{host}:{port}/ (data in {settings.DATA_DIR})")
        if nearby := _admit_nearby_devices(address, port):
            self._say(f"Other devices on your network can play at {nearby}/")
        _serve(address, port, options["workers"], files)

    def _say(self, message: str) -> None:
        self.stdout.write(message)
        self.stdout.flush()


def _free_address(host: str, port: int) -> tuple[str, int]:
    """Resolves the host and checks that the port is free.

    Granian takes no host name, and shares a port in use: two sites would split the visitors.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            address, port = probe.getsockname()[:2]
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on {host}:{port}: {error}. Check --host and --port."
        ) from None
    return address, port


def _admit_nearby_devices(address: str, port: int) -> str:
    """Lets a site with no public address answer at its own, if it listens beyond this computer."""
    if os.environ.get("GIN_SITE_URL") or address in ("127.0.0.1", "::1"):
        return ""
    own = _network_address() if ip_address(address).is_unspecified else address
    if not own:
        return ""
    host = f"[{own}]" if ":" in own else own
    # A worker that is spawned reads the variable, and one that is forked keeps these settings.
    os.environ["GIN_NEARBY_HOST"] = host
    settings.ALLOWED_HOSTS.append(host)
    settings.SENDS_MAIL = bool(os.environ.get("EMAIL_URL", "").strip())
    return f"http://{host}:{port}"


def _network_address() -> str:
    """Finds this computer's address in the routing table, by way of an example. Nothing is sent."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return ""


def _raise_file_limit() -> int:
    """Raises the limit on open files as far as is wanted and allowed, and gives the result."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = FILES_WANTED if hard == resource.RLIM_INFINITY else min(FILES_WANTED, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, files), hard))
    return files


def _serve(address: str, port: int, workers: int, files: int) -> None:
    Granian(
        "ginsite.asgi:application",
        address=address,
        port=port,
        interface=Interfaces.ASGINL,
        workers=workers,
        backpressure=files - FILES_SPARED,
        # Idle connections count against that. With few to spare, they would keep newcomers out.
        http1_settings=HTTP1Settings(keep_alive=files == FILES_WANTED),
        backlog=4096,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.warning,
    ).serve()
