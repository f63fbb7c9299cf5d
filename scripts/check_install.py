"""Installs the project in a clean environment, makes that read-only, and plays a game on it.

.venv/bin/python -m scripts.check_install [--git] [--python PATH]
"""

import argparse
import re
import subprocess
import sys
from pathlib import Path

from tests.services.http_player import HttpPlayer, next_to_move, seat_together
from tests.services.servers import scratch_folder
from tests.services.site import Site

ROOT = Path(__file__).parents[1]


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def install(folder: Path, python: str, from_git: bool) -> Path:
    """With pip, and the newest dependencies that it allows, as a user would."""
    environment = folder / "environment"
    run(python, "-m", "venv", environment)
    if from_git:
        source = f"git+{ROOT.as_uri()}"
    else:
        run(ROOT / ".tools/bin/uv", "build", "--quiet", "--wheel", "--out-dir", folder, ROOT)
        source = str(next(folder.glob("*.whl")))
    run(environment / "bin/pip", "install", "--quiet", source)
    return environment


def files_in(folder: Path) -> dict[Path, float]:
    return {path: path.lstat().st_mtime for path in folder.rglob("*")}


def play(url: str) -> None:
    player = HttpPlayer(url)
    player.start("/deals/teaching/undercut/")
    for address in set(re.findall(r'(?:href|src)="(/static/[^"#]+)', player.table)):
        player.get(address).raise_for_status()
    player.start(level="master")
    player.play_to_the_end()
    friend = HttpPlayer(url)
    seat_together(player, friend)
    while mover := next_to_move(player, friend):
        mover.step()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true", help="install the last commit, not a wheel")
    parser.add_argument("--python", default=sys.executable)
    options = parser.parse_args()
    with scratch_folder() as folder:
        environment = install(folder, options.python, options.git)
        run("chmod", "-R", "a-w", environment)
        before = files_in(environment)
        with Site(folder, environment / "bin").web() as web:
            play(web.url)
        # Root can write whatever the permissions say, so look as well.
        if changed := files_in(environment).items() - before.items():
            sys.exit(f"The site wrote inside its own installation: {sorted(changed)[:3]}")
    print(
        "A game with Loretta and one with a friend were played on a clean, read-only installation."
    )


if __name__ == "__main__":
    main()
