"""The manual's recipes for Compose, and its backups, on a real PostgreSQL that wants a password."""

import os
import re
import shlex
from pathlib import Path

import psycopg
import pytest

from tests.services.http_player import HttpPlayer, address_of
from tests.services.servers import Postgres, postgres_tool, scratch_folder, wait_until
from tests.services.site import COMPOSE, Site, recipe

pytestmark = pytest.mark.skipif(
    not postgres_tool("initdb"), reason="These tests need PostgreSQL: apt install postgresql"
)
ROOT = Path(__file__).parents[2]
RESTORE = shlex.quote(str(ROOT / "scripts/restore"))
KEY = "0123456789abcdef" * 4


@pytest.fixture(scope="module")
def site():
    with scratch_folder() as folder:
        postgres = Postgres(folder)
        rules = "host template1 all 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n"
        (folder / "postgres/pg_hba.conf").write_text(rules)
        with postgres:
            with psycopg.connect(postgres.url, dbname="template1", autocommit=True) as server:
                server.execute("ALTER ROLE gin PASSWORD 'p@ss word'")
                server.execute("CREATE DATABASE gin TEMPLATE template0")
            url = f"postgres://gin:p%40ss%20word@127.0.0.1:{postgres.port}/gin"
            site = Site(folder, DATABASE_URL=url, GIN_SECRET_KEY=KEY)
            programs = [Path(__file__).parent / "stand_in", Path(postgres_tool("pg_dump")).parent]
            site.env["PATH"] = os.pathsep.join([*map(str, programs), site.env["PATH"]])
            yield site


@pytest.fixture(scope="module")
def dump(site):
    """A backup, as earlier releases' manuals made one, with a visitor's session in it."""
    site.python("from games.support.sessions import SessionStore; SessionStore().create()")
    site.run('pg_dump --format=custom --file=gin.dump "$DATABASE_URL"')
    return site.folder / "gin.dump"


def ask(site, question):
    with psycopg.connect(site.env["DATABASE_URL"]) as connection:
        return connection.execute(question).fetchall()


def databases(site):
    return ask(site, "SELECT oid, datname FROM pg_database ORDER BY 1")


def last_call(site):
    return (site.folder / "docker.log").read_text().splitlines()[-1]


def test_the_recipes_settings_are_private_never_overwritten_and_all_that_is_needed(site):
    site.run(recipe("openssl"))
    first = (file := site.folder / ".env").read_text()
    with pytest.raises(RuntimeError):
        site.run(recipe("openssl"))
    assert (file.read_text(), file.stat().st_mode & 0o777) == (first, 0o600)

    values = dict(word.split("=", 1) for word in shlex.split(first))
    assert len(values["GIN_SECRET_KEY"]) == len(values["POSTGRES_PASSWORD"]) == 64
    assert [values["COMPOSE_PROFILES"]] == COMPOSE["services"]["caddy"]["profiles"]
    passed_on = {name: values.get(name, "") for name in COMPOSE["x-app"]["environment"]}
    passed_on |= {"DATABASE_URL": site.env["DATABASE_URL"]}
    passed_on |= {"GIN_SITE_URL": f"https://{values['GIN_DOMAIN']}"}
    site.run("ginsite createsuperuser --no-input --username Ann --email ann@example.com")
    assert "no issues" in site.run("ginsite check --deploy --fail-level WARNING", **passed_on)


@pytest.mark.parametrize(
    "lines",
    [(ROOT / "scripts/restore").read_text(), recipe("git pull")],
    ids=["restore", "upgrade"],
)
def test_every_service_that_writes_is_stopped(lines):
    (stop,) = (line for line in lines.splitlines() if " stop " in line)
    writers = {name for name, each in COMPOSE["services"].items() if "build" in each}
    assert writers - set(shlex.split(stop)) == {"migrate"}


def test_the_image_has_the_pg_dump_of_its_server():
    (version,) = re.findall(r"postgresql-client-(\d+)", (ROOT / "Dockerfile").read_text())
    assert COMPOSE["services"]["postgres"]["image"] == f"postgres:{version}"


def test_a_nightly_backup_is_restored_with_one_command_and_the_site_plays_on(site):
    def nightly():
        return list(site.data.glob("backups/gin-*"))

    with site.web() as web:
        wait_until(nightly, "the first backup")
        player = HttpPlayer(web.url)
        player.start("/deals/teaching/worked-hand/")
        player.step()
        nightly()[0].unlink()
        site.python("from games import jobs; jobs.back_up()")
        (backup,) = nightly()
        HttpPlayer(web.url).start()
        with pytest.raises(RuntimeError, match=backup.name):
            site.run(RESTORE)
        (pid_file := site.folder / "web-2.pid").write_text(str(web.popen.pid))
        kept = site.run(f"{RESTORE} {backup.name}").split()[-1]
        pid_file.unlink()
        assert (last_call(site), backup.stat().st_mode & 0o777) == ("up --detach", 0o600)
        assert kept in dict(databases(site)).values()
        assert "No faults in 1 game," in site.run("ginsite audit")
        web.popen.wait(30)
        web.start()
        assert player.get(address_of(player.table)).ok
        player.step()
        HttpPlayer(web.url).start()
    assert "No faults in 2 games" in site.run("ginsite audit")


@pytest.mark.parametrize("share_left", [0, 0.98])
def test_a_backup_that_was_cut_short_changes_nothing(site, dump, share_left):
    before, whole = databases(site), dump.read_bytes()
    (site.folder / "short").write_bytes(whole[: int(len(whole) * share_left)])
    with pytest.raises(RuntimeError, match=r"pg_restore: error.*Nothing has changed"):
        site.run(f"{RESTORE} short")
    assert (databases(site), last_call(site)) == (before, "up --detach")


def test_a_writer_that_was_missed_stops_the_swap(site, dump):
    before = databases(site)
    with (
        psycopg.connect(site.env["DATABASE_URL"]),
        pytest.raises(RuntimeError, match="the site is running"),
    ):
        site.run(f"{RESTORE} {dump}")
    assert databases(site) == before


def test_a_new_secret_key_must_be_asked_for(site, dump):
    with pytest.raises(RuntimeError, match=r"another secret key.*Nothing has changed"):
        site.run(f"{RESTORE} {dump}", GIN_SECRET_KEY="n" * 50)
    assert "Restored" in site.run(f"{RESTORE} {dump} --new-key", GIN_SECRET_KEY="n" * 50)


def test_a_backup_that_fails_says_why_and_leaves_no_file(site):
    with pytest.raises(RuntimeError, match="pg_dump is not on the PATH"):
        site.run('PATH=$(dirname "$(command -v ginsite)") ginsite backup failed')
    assert not (site.folder / "failed").exists()
