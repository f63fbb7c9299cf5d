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

_ROOT = Path(__file__).parents[2]
COMPOSE = yaml.safe_load((_ROOT / "docker-compose.yml").read_text())


def recipe(words: str) -> str:
    """The one block of code in docs/operating.md that has these words."""
    blocks = (_ROOT / "docs/operating.md").read_text().split("```")[1::2]
    (block,) = (each for each in blocks if words in each)
    return block.partition("\n")[2]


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
    """One installation's data folder and environment. It runs this checkout, or `programs`."""

    settings = "ginsite.settings"

    def __init__(self, folder: Path, programs: Path | None = None, **variables: str) -> None:
        self.folder, self.data = folder, folder / "data"
        self.data.mkdir()
        if programs is None:
            share_kernels(self.data)
            variables = {"PYTHONPATH": str(_ROOT), **variables}
        self.env = {
            "PATH": f"{programs or Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "HOME": str(folder),
            "GIN_DATA_DIR": str(self.data),
            "DJANGO_SETTINGS_MODULE": self.settings,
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
        port = free_port()
        changes = {
            "$$": "$",
            "web:8000": f"127.0.0.1:{first.port}",
            "web-2:8000": f"127.0.0.1:{second.port}",
            "listen 8080": f"listen 127.0.0.1:{port}",
            "/tmp/nginx.pid": "nginx.pid",
        }
        command = self._nginx("proxy", COMPOSE["configs"]["proxy"]["content"], changes)
        return Web(command, self.folder / "nginx.log", port, self.env)

    def tls_proxy(self, behind: Web, port: int, certificate: Path) -> Process:
        """With the manual's configuration, but for where things are."""
        changes = {
            "listen 443": f"listen 127.0.0.1:{port}",
            "http://127.0.0.1:8000": behind.url,
            "/etc/ssl/gin/fullchain.pem": str(certificate),
            "/etc/ssl/gin/privkey.pem": str(certificate),
        }
        text = f"daemon off; pid nginx.pid; events {{}} http {{\n{recipe('listen 443')}}}"
        return Process(self._nginx("tls", text, changes), self.folder / "tls.log", port, self.env)

    def caddy(self, behind: Web, domain: str) -> Process:
        """With the project's Caddyfile, but on loopback, and with an authority of its own."""
        local = ["local_certs", "skip_install_trust", "default_bind 127.0.0.1"]
        options = "\n".join(["admin off", *local, f"http_port {free_port()}"])
        file = self.folder / "Caddyfile"
        file.write_text((_ROOT / "Caddyfile").read_text().replace("admin off", options))
        command = [str(file) if word.endswith("Caddyfile") else word for word in _command("caddy")]
        env = self.env | {"GIN_DOMAIN": domain, "GIN_UPSTREAM": f"127.0.0.1:{behind.port}"}
        env["XDG_DATA_HOME"] = str(self.folder)
        return Process(command, self.folder / "caddy.log", int(domain.partition(":")[2]), env)

    def _nginx(self, name: str, text: str, changes: dict[str, str]) -> list[str]:
        """Writes a configuration in a folder of its own, and gives the command that runs it."""
        (folder := self.folder / name).mkdir(exist_ok=True)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        for old, new in {**changes, "http {": "http {" + paths}.items():
            text = text.replace(old, new)
        (file := folder / "nginx.conf").write_text(text)
        command = [str(file) if word.endswith(".conf") else word for word in _command("proxy")]
        return [*command, "-p", str(folder)]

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
