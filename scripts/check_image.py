"""Builds the image, starts it, plays two games in it, and restores and audits their backup.

.venv/bin/python -m scripts.check_image [--engine docker|podman|buildah] [--base IMAGE]
"""

import argparse
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from secrets import token_hex

from scripts.check_install import ROOT, play, run
from tests.services.servers import free_port, scratch_folder
from tests.services.site import COMPOSE, Web

ENGINES = ("docker", "podman", "buildah")
NAME = f"gin-rummy-check-{token_hex(4)}"
POSTGRES_VERSION = COMPOSE["services"]["postgres"]["image"].partition(":")[2]
AFTER_PLAY = f"""
set -e
[ "$(id -u)" != 0 ] || {{ echo "The site runs as root." >&2; exit 1; }}
ginsite backup /data/played.backup
GIN_DATA_DIR=/data/elsewhere ginsite restore /data/played.backup
GIN_DATA_DIR=/data/elsewhere ginsite audit
pg_dump --version | grep -F ') {POSTGRES_VERSION}.'
"""

Commands = tuple[list[str], list[str]]
"""The command that serves the site, and the start of one that runs a program beside it."""


@contextmanager
def image(engine: str, base: str | None) -> Iterator[None]:
    run(engine, "build", "--tag", NAME, *([f"--build-arg=BASE={base}"] if base else []), ROOT)
    try:
        yield
    finally:
        run(engine, "rmi", NAME)


@contextmanager
def container(engine: str, port: int) -> Iterator[Commands]:
    """With Docker or Podman, which run the image's own command."""
    run(engine, "create", "--name", NAME, "--publish", f"127.0.0.1:{port}:8000", NAME)
    try:
        yield [engine, "start", "--attach", NAME], [engine, "exec", NAME]
    finally:
        run(engine, "rm", "--force", "--volumes", NAME)


@contextmanager
def buildah_container(engine: str, port: int) -> Iterator[Commands]:
    """With Buildah, which cannot publish a port. The site listens on the host's loopback."""
    run(engine, "from", "--name", NAME, NAME)
    try:
        inside = [engine, "run", "--network=host", NAME, "--"]
        yield [*inside, "ginsite", "serve", "--port", str(port)], inside
    finally:
        run(engine, "rm", NAME)


def check(engine: str, base: str | None) -> None:
    port, make = free_port(), buildah_container if engine == "buildah" else container
    with (
        image(engine, base),
        make(engine, port) as (serve, inside),
        scratch_folder() as folder,
        Web(serve, folder / "web.log", port) as web,
    ):
        try:
            play(web.url)
            run(*inside, "sh", "-c", AFTER_PLAY)
        finally:
            print(web.log.read_text())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    installed = next(filter(shutil.which, ENGINES), ENGINES[0])
    parser.add_argument("--engine", choices=ENGINES, default=installed)
    parser.add_argument(
        "--base", help="in place of the Dockerfile's: Debian 12 with Python and pip"
    )
    options = parser.parse_args()
    if not shutil.which(options.engine):
        sys.exit(f"{options.engine} is not installed. This needs one of: {', '.join(ENGINES)}.")
    try:
        check(options.engine, options.base)
    except subprocess.CalledProcessError as error:
        sys.exit(f"`{options.engine} {error.cmd[1]}` failed, as it says above.")
    print("The image was built, and two games were played, backed up and restored in it.")


if __name__ == "__main__":
    main()
