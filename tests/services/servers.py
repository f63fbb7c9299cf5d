"""Throwaway PostgreSQL, PgBouncer and Redis on loopback.

`python -m tests.services.servers COMMAND...` runs a command with DATABASE_URL set to the first.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

# Neither PostgreSQL nor PgBouncer will run as root.
_USER = "nobody" if os.geteuid() == 0 else None
PGBOUNCER = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def wait_until(is_ready: Callable[[], object], what: str, seconds: float = 120) -> None:
    deadline = time.monotonic() + seconds
    while not is_ready():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}")
        time.sleep(0.1)


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def postgres_tool(name: str) -> str | None:
    """Debian keeps the server's programs off the PATH."""
    installed = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return str(installed[-1]) if installed else shutil.which(name)


class Process:
    """A program in a process group of its own, so that it can be ended with its children."""

    stop_signal = signal.SIGTERM

    def __init__(
        self,
        command: Sequence[str],
        log: Path,
        port: int | None = None,
        env: Mapping[str, str] | None = None,
        **options: Any,
    ) -> None:
        self.command, self.log, self.port = command, log, port
        self.options = {"env": env, "cwd": log.parent, **options}

    def start(self) -> None:
        with self.log.open("a") as log:
            self.popen = subprocess.Popen(
                self.command, stdout=log, stderr=log, start_new_session=True, **self.options
            )
        # A new installation compiles its kernels first, and on a busy machine that takes minutes.
        wait_until(self._has_started, self.command[0], seconds=400)

    def is_ready(self) -> bool:
        return self.port is None or is_listening(self.port)

    def send(self, number: signal.Signals) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.popen.pid, number)

    def kill(self) -> None:
        self.send(signal.SIGKILL)
        self.popen.wait()

    def stop(self) -> None:
        self.send(signal.SIGCONT)
        self.popen.send_signal(self.stop_signal)
        with suppress(subprocess.TimeoutExpired):
            self.popen.wait(10)
        self.kill()

    def _has_started(self) -> bool:
        if self.popen.poll() is not None:
            raise RuntimeError(f"{self.command[0]} stopped:\n{self.log.read_text()[-2000:]}")
        return self.is_ready()

    def __enter__(self) -> Self:
        try:
            self.start()
        except TimeoutError:
            self.kill()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


class Redis(Process):
    def __init__(self, folder: Path) -> None:
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
        super().__init__(command, folder / "redis.log", port)


class TlsRedis(Process):
    def __init__(self, folder: Path, certificate: Path) -> None:
        port = free_port()
        self.url = f"rediss://127.0.0.1:{port}/0"
        command = ["redis-server", "--bind", "127.0.0.1", "--port", "0", "--save", ""]
        command += ["--tls-port", str(port), "--tls-auth-clients", "no"]
        command += ["--tls-cert-file", str(certificate), "--tls-key-file", str(certificate)]
        super().__init__(command, folder / "redis.log", port)


class Postgres(Process):
    stop_signal = signal.SIGINT

    def __init__(self, folder: Path, *options: str) -> None:
        port, data = free_port(), folder / "postgres"
        self.url = f"postgres://gin@127.0.0.1:{port}/postgres"
        data.mkdir()
        if _USER:
            shutil.chown(data, _USER)
        make = [str(postgres_tool("initdb")), "-D", str(data), "-U", "gin", "-A", "trust"]
        make += ["--no-sync", "--encoding=UTF8", "--no-locale"]
        subprocess.run(make, user=_USER, cwd=folder, check=True, capture_output=True)
        command = [str(postgres_tool("postgres")), "-D", str(data), "-p", str(port), "-k", ""]
        command += ["-h", "127.0.0.1", *options]
        super().__init__(command, folder / "postgres.log", port, user=_USER)

    def is_ready(self) -> bool:
        return subprocess.run([str(postgres_tool("pg_isready")), "-qd", self.url]).returncode == 0


class PgBouncer(Process):
    """In transaction mode. Its sessions take turns, so nothing left in one is found again."""

    def __init__(self, folder: Path, postgres: Postgres) -> None:
        port, file = free_port(), folder / "pgbouncer.ini"
        self.url = f"postgres://gin@127.0.0.1:{port}/postgres"
        lines = ["[databases]", f"* = host=127.0.0.1 port={postgres.port} user=gin", "[pgbouncer]"]
        lines += ["listen_addr = 127.0.0.1", f"listen_port = {port}", "unix_socket_dir ="]
        lines += ["auth_type = any", "pool_mode = transaction"]
        lines += ["min_pool_size = 3", "server_round_robin = 1"]
        file.write_text("\n".join([*lines, ""]))
        super().__init__([str(PGBOUNCER), str(file)], folder / "pgbouncer.log", port, user=_USER)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="gin-rummy-") as name:
        Path(name).chmod(0o755)
        yield Path(name)


if __name__ == "__main__":
    with scratch_folder() as scratch, Postgres(scratch, "-c", "fsync=off") as postgres:
        status = subprocess.call(sys.argv[1:], env={**os.environ, "DATABASE_URL": postgres.url})
    sys.exit(status)
