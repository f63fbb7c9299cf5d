import os
import socket
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connections
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from engine import loretta

# Each thread holds a database connection, and more than a few only queue for the interpreter.
THREADS_PER_WORKER = 4
# Shipped by our dependencies and never linked. Compressing them would only slow the first start.
UNUSED_STATIC = ["ext", "htm*-4*", "htmx-2.js"]


class Command(BaseCommand):
    help = "Migrates, then serves the site with a production server."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
        parser.add_argument("--workers", type=int, default=min(os.cpu_count() or 1, 4))
        parser.add_argument(
            "--no-migrate", action="store_true", help="when `ginsite prepare` has been run"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        host, port = options["host"], options["port"]
        _check_free(host, port)
        if not options["no_migrate"]:
            call_command("prepare")
        call_command("collectstatic", interactive=False, verbosity=0, ignore=UNUSED_STATIC)
        self._say("Compiling Loretta's kernels. This is slow only the first time.")
        loretta.warm_up()
        # Workers are forked, and must not share this process's connections.
        connections.close_all()
        self._say(f"Gin Rummy is at http://{host}:{port}/ (data in {settings.DATA_DIR})")
        _serve(host, port, options["workers"])

    def _say(self, message: str) -> None:
        self.stdout.write(message)
        self.stdout.flush()


def _check_free(host: str, port: int) -> None:
    """Granian shares a port that is in use, so two sites would silently split the visitors."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host}:{port}: {error}. Try --port.") from None


def _serve(host: str, port: int, workers: int) -> None:
    Granian(
        "ginsite.wsgi:application",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=THREADS_PER_WORKER,
        # Granian counts idle keep-alive connections against this, so it must exceed the players.
        backpressure=4096,
        backlog=4096,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.warning,
    ).serve()
