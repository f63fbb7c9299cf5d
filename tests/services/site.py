"""The site as plain processes, started with the very commands in docker-compose.yml."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import requests
import yaml

from tests.services.servers import Postgres, Process, Redis, free_port, scratch_folder

COMPOSE = yaml.safe_load((Path(__file__).parents[2] / "docker-compose.yml").read_text())


def share_kernels(data: Path) -> None:
    """Points a new data folder at the tests' compiled kernels, which take a while to make."""
    kernels = Path(tempfile.gettempdir()) / f"gin-rummy-tests-{os.getuid()}" / "kernels"
    kernels.mkdir(parents=True, exist_ok=True)
    (data / "kernels").symlink_to(kernels)


class Web(Process):
    host = "127.0.0.1"

    @property
    def url(self) -> str:
        return f"http://{self.host}:{self.port}"

    def is_ready(self) -> bool:
        try:
            return requests.get(f"{self.url}/healthz", timeout=5).ok
        except requests.RequestException:
            return False


class Site:
    """One installation's data folder and environment."""

    def __init__(self, folder: Path, programs: Path | None = None, **variables: str) -> None:
        self.folder, self.data = folder, folder / "data"
        self.data.mkdir()
        if programs is None:
            share_kernels(self.data)
        self.env = {
            "PATH": f"{programs or Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "HOME": str(folder),
            "GIN_DATA_DIR": str(self.data),
            **variables,
        }
        self.run(COMPOSE["services"]["migrate"]["command"])

    def run(self, command: str, **variables: str) -> str:
        done = subprocess.run(
            command,
            shell=True,
            env=self.env | variables,
            cwd=self.folder,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise RuntimeError(f"{command} failed:\n{done.stdout}{done.stderr}")
        return done.stdout

    def python(self, code: str, **variables: str) -> str:
        """Runs code with the site's models in scope."""
        return self.run(f"ginsite shell -v 0 -c {shlex.quote(code)}", **variables).strip()

    def web(self, workers: int = 1) -> Web:
        port = free_port()
        # Later options win, so the server is on loopback only.
        options = ["--host", "127.0.0.1", "--port", str(port), "--workers", str(workers)]
        return Web([*_command("web"), *options], self.folder / "web.log", port, self.env)

    def proxy(self, first: Web, second: Web) -> Web:
        """With Compose's configuration, but for where things are."""
        port, file = free_port(), self.folder / "nginx.conf"
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        changes = {
            "$$": "$",
            "web:8000": f"127.0.0.1:{first.port}",
            "web-2:8000": f"127.0.0.1:{second.port}",
            "listen 8080": f"listen 127.0.0.1:{port}",
            "/tmp/": f"{self.folder}/",
            "http {": "http {"
            + "".join(f"{kind}_temp_path {self.folder}/{kind};" for kind in kinds),
        }
        text = COMPOSE["configs"]["proxy"]["content"]
        for old, new in changes.items():
            text = text.replace(old, new)
        file.write_text(text)
        command = [str(file) if word.endswith(".conf") else word for word in _command("proxy")]
        return Web(command, self.folder / "nginx.log", port, self.env)

    def service(self, name: str) -> Process:
        return Process(_command(name), self.folder / f"{name}.log", env=self.env)

    def check_health(self, name: str, port: int | None = None) -> None:
        test = COMPOSE["services"][name]["healthcheck"]["test"]
        self.run(re.sub("8000|8080", str(port), test.replace("$$", "$")))


@contextmanager
def site_with_services(**variables: str) -> Iterator[tuple[Site, Postgres, Redis]]:
    with scratch_folder() as folder, Postgres(folder) as postgres, Redis(folder) as redis:
        site = Site(folder, None, DATABASE_URL=postgres.url, REDIS_URL=redis.url, **variables)
        yield site, postgres, redis


def _command(service: str) -> list[str]:
    return shlex.split(COMPOSE["services"][service]["command"])
