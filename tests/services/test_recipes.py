"""The manual's shell recipes for Compose, run as written on a real PostgreSQL."""

import os
import shlex
import subprocess
from pathlib import Path

import psycopg
import pytest

from tests.services.http_player import HttpPlayer, address_of
from tests.services.servers import Postgres, postgres_tool, scratch_folder
from tests.services.site import COMPOSE, Site, recipe

pytestmark = pytest.mark.skipif(
    not postgres_tool("initdb"), reason="These tests need PostgreSQL: apt install postgresql"
)
STAND_IN = (Path(__file__).parent / "docker_stand_in.sh").read_text()
BACK_UP, RESTORE = recipe("pg_dump"), recipe("pg_restore")


class Operator:
    """Pastes recipes into a shell, beside a site whose database has the name in Compose."""

    def __init__(self, folder, postgres):
        assert COMPOSE["x-app"]["environment"]["DATABASE_URL"].endswith("@postgres/gin")
        self.folder, self.url = folder, postgres.url.removesuffix("postgres") + "gin"
        programs = Path(postgres_tool("pg_dump")).parent
        self.env = {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
        self.env |= {"PGHOST": "127.0.0.1", "PGPORT": str(postgres.port)}
        assert self.paste("pg createdb gin")
        self.site = Site(folder, DATABASE_URL=self.url)

    def paste(self, lines, **variables):
        """Whether they succeeded. `calls` is then what Compose was asked to start and stop."""
        (log := self.folder / "docker.log").write_text("")
        script = ["sh", "-c", STAND_IN + recipe("pg()") + lines]
        done = subprocess.run(script, cwd=self.folder, env=self.env | variables, umask=0o022)
        self.calls = [
            line for line in log.read_text().splitlines() if line.startswith(("up", "st"))
        ]
        return done.returncode == 0

    def count_games(self):
        with psycopg.connect(self.url) as connection:
            return connection.execute("SELECT count(*) FROM games_game").fetchone()[0]

    def is_private(self, name):
        return (self.folder / name).stat().st_mode & 0o777 == 0o600


@pytest.fixture(scope="module")
def operator():
    with scratch_folder() as folder, Postgres(folder) as postgres:
        yield Operator(folder, postgres)


@pytest.fixture
def dump(operator):
    assert operator.paste(BACK_UP)
    return operator.folder / "gin.dump"


def test_the_secrets_are_private_and_never_overwritten(operator):
    assert operator.paste(recipe("openssl"))
    first = (operator.folder / ".env").read_text()
    values = dict(line.split("=") for line in first.splitlines())
    assert len(values["GIN_SECRET_KEY"]) == len(values["POSTGRES_PASSWORD"]) == 64
    assert not operator.paste(recipe("openssl"))
    assert (operator.folder / ".env").read_text() == first
    assert operator.is_private(".env")


@pytest.mark.parametrize("lines", [RESTORE, recipe("git pull")], ids=["restore", "upgrade"])
def test_every_service_that_writes_is_stopped(lines):
    (stop,) = (line for line in lines.splitlines() if " stop " in line)
    writers = {name for name, each in COMPOSE["services"].items() if "build" in each}
    assert writers - set(shlex.split(stop)) == {"migrate"}


def test_a_dump_is_private_and_outlives_a_backup_that_fails(operator, dump):
    good = dump.read_bytes()
    assert not operator.paste(BACK_UP, PGOPTIONS="-c no_such_setting=1")
    assert dump.read_bytes() == good
    assert operator.is_private("gin.dump")


def test_a_restore_stops_the_second_server_and_the_site_plays_on(operator):
    with operator.site.web() as web:
        player = HttpPlayer(web.url)
        player.start("/deals/teaching/worked-hand/")
        assert operator.paste(BACK_UP)
        backed_up = operator.count_games()
        HttpPlayer(web.url).start()
        (pid_file := operator.folder / "web-2.pid").write_text(str(web.popen.pid))
        assert operator.paste(RESTORE)
        pid_file.unlink()
        assert operator.calls[-1] == "up --detach"
        assert operator.count_games() == backed_up
        web.popen.wait(30)
        web.start()
        assert player.get(address_of(player.table)).ok
        player.step()
        HttpPlayer(web.url).start()
    assert "No faults" in operator.site.run("ginsite audit")


@pytest.mark.parametrize("share_left", [0, 0.98])
def test_a_dump_that_was_cut_short_changes_and_stops_nothing(operator, dump, share_left):
    before = operator.count_games()
    os.truncate(dump, int(dump.stat().st_size * share_left))
    assert not operator.paste(RESTORE)
    assert operator.calls == ["up --detach --wait postgres"]
    assert operator.count_games() == before


@pytest.mark.usefixtures("dump")
def test_a_writer_that_was_missed_stops_the_swap(operator):
    with psycopg.connect(operator.url) as writer:
        assert not operator.paste(RESTORE)
        assert writer.execute("SELECT current_database()").fetchone() == ("gin",)
    assert "up --detach" not in operator.calls
