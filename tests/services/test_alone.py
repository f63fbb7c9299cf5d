"""The site with no services at all."""

import shutil
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from tests.services.http_player import HttpPlayer, address_of, next_form, seat_together
from tests.services.servers import wait_until
from tests.services.site import Site


def test_a_game_survives_a_kill_and_comes_back_from_a_backup(tmp_path):
    site = Site(tmp_path)
    with site.web() as web:
        player = HttpPlayer(web.url)
        # A known deal, in which the first two steps are both moves: a pass and a draw.
        player.start("/deals/teaching/worked-hand/")
        player.step()
        site.run("ginsite backup saved.sqlite3")
        saved = next_form(player.table)["revision"]
        player.step()
        latest = next_form(player.table)["revision"]

        def revision_after_restart():
            web.start()
            return next_form(player.get(address_of(player.table)).text)["revision"]

        web.kill()
        assert revision_after_restart() == latest
        web.kill()
        for path in site.data.glob("gin.sqlite3*"):
            path.unlink()
        shutil.copy(tmp_path / "saved.sqlite3", site.data / "gin.sqlite3")
        assert revision_after_restart() == saved != latest
    assert "No faults in 1 game," in site.run("ginsite audit")


def test_the_server_does_the_housekeeping_itself(tmp_path):
    site = Site(tmp_path)
    with site.web() as web:
        assert HttpPlayer(web.url).get("/healthz").json()["redis"] == "unused"
        count = "print(Day.objects.filter(par__isnull=False).count())"
        wait_until(lambda: int(site.python(count)) >= 8, "a week of deals")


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
