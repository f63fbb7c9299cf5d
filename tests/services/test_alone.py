"""The site with no services at all."""

import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from tests.services.http_player import HttpPlayer, address_of, next_form, seat_together
from tests.services.servers import wait_until
from tests.services.site import Site

BACK_UP, RESTORE = "ginsite backup gin.backup", "ginsite restore gin.backup"


def test_a_game_survives_a_kill_and_comes_back_from_a_backup(tmp_path):
    site = Site(tmp_path)
    with site.web() as web:
        player = HttpPlayer(web.url)
        # A known deal, in which the first two steps are both moves: a pass and a draw.
        player.start("/deals/teaching/worked-hand/")
        player.step()
        site.run(BACK_UP)
        saved = next_form(player.table)["revision"]
        player.step()
        latest = next_form(player.table)["revision"]

        def revision_after_restart():
            web.start()
            return next_form(player.get(address_of(player.table)).text)["revision"]

        with pytest.raises(RuntimeError, match="the site is running"):
            site.run(RESTORE)
        web.kill()
        assert revision_after_restart() == latest
        web.kill()
        site.run(RESTORE)
        assert revision_after_restart() == saved != latest
    assert "No faults in 1 game," in site.run("ginsite audit")


def test_a_bad_backup_changes_nothing_and_a_good_one_mends_a_ruined_site(tmp_path):
    site, key = Site(tmp_path), tmp_path / "data/secret-key"
    site.run(f"ginsite demo --hands 1 && {BACK_UP}")
    database, good = site.data / "gin.sqlite3", (tmp_path / "gin.backup").read_bytes()
    before, old_key = database.read_bytes(), key.read_text()
    for content, reason in {b"": "not a backup", good[: len(good) // 2]: "malformed"}.items():
        (tmp_path / "bad").write_bytes(content)
        with pytest.raises(RuntimeError, match=f"{reason}.*Nothing has changed"):
            site.run("ginsite restore bad")
    assert database.read_bytes() == before

    database.write_bytes(ruins := b"ruins" * 1000)
    key.unlink()
    site.run(RESTORE)
    assert key.read_text().strip() == old_key
    assert old_key.encode() not in database.read_bytes()
    assert {file.stat().st_mode & 0o777 for file in (database, key)} == {0o600}
    assert [file.read_bytes() for file in site.data.glob("replaced-*/gin.sqlite3")] == [ruins]
    assert "No faults in 1 game," in site.run("ginsite audit")


def test_the_server_does_the_housekeeping_itself(tmp_path):
    site = Site(tmp_path)
    with site.web() as web:
        assert HttpPlayer(web.url).get("/healthz").json()["redis"] == "unused"
        count = "print(Day.objects.filter(par__isnull=False).count())"
        wait_until(lambda: int(site.python(count)) >= 8, "a week of deals")
        wait_until(lambda: list(site.data.glob("backups/gin-*")), "the first backup")


def test_a_nightly_backup_passes_the_audit_on_a_new_machine_that_has_its_key(tmp_path):
    site, new = Site(tmp_path, GIN_SECRET_KEY="k" * 50), {"GIN_DATA_DIR": str(tmp_path / "new")}
    site.python(
        "from django.core.management import call_command; call_command('demo', hands=1);"
        "from games.support.sessions import SessionStore; SessionStore().create();"
        "from games import jobs; jobs.back_up()"
    )
    (backup,) = site.data.glob("backups/*")
    assert b"k" * 50 not in backup.read_bytes()
    with pytest.raises(RuntimeError, match=r"another secret key.*Nothing has changed"):
        site.run(f"ginsite restore {backup}", GIN_SECRET_KEY="", **new)
    site.run(f"ginsite restore - < {backup}", **new)
    assert "No faults in 1 game," in site.run("ginsite audit", **new)


@pytest.mark.parametrize(("limit", "is_kept_alive"), [("-S -n 200", True), ("-n 200", False)])
def test_there_can_be_more_visitors_than_open_files(tmp_path, limit, is_kept_alive):
    web = Site(tmp_path).web()
    web.command = ["sh", "-c", f'ulimit {limit} && exec "$@"', "sh", *web.command]
    with web, ExitStack() as visitors:
        for _ in range(220):
            visitor = HTTPConnection("127.0.0.1", web.port, timeout=20)
            visitors.enter_context(closing(visitor)).request("GET", "/static/img/icon.svg")
            answer = visitor.getresponse()
            assert (answer.status, answer.will_close) == (200, not is_kept_alive)
            answer.read()
    assert ("Only 200 files" in web.log.read_text()) != is_kept_alive


def test_the_host_can_be_a_name(tmp_path):
    web = Site(tmp_path).web()
    web.command += ["--host", "localhost"]
    with web:
        assert HttpPlayer(f"http://localhost:{web.port}").get("/rules/").ok
    assert f"http://localhost:{web.port}/" in web.log.read_text()


@pytest.mark.skipif(
    sys.platform != "linux", reason="Only Linux has more than one loopback address."
)
def test_a_site_that_listens_at_another_address_answers_there_and_says_so(tmp_path):
    web = Site(tmp_path).web()
    web.command += ["--host", "127.0.0.2"]
    web.host = "127.0.0.2"
    with web:
        host, friend = HttpPlayer(web.url), HttpPlayer(web.url)
        seat_together(host, friend)
        assert address_of(host.table) == address_of(friend.table)
    assert f"Other devices on your network can play at {web.url}/" in web.log.read_text()
