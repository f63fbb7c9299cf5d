"""The site with no services at all."""

import shutil

from tests.services.http_player import HttpPlayer, address_of, next_form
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
    assert "No faults in 1 games" in site.run("ginsite audit")


def test_the_server_does_the_housekeeping_itself(tmp_path):
    site = Site(tmp_path)
    with site.web() as web:
        assert HttpPlayer(web.url).get("/healthz").json()["redis"] == "unused"
        count = "print(Day.objects.filter(par__isnull=False).count())"
        wait_until(lambda: int(site.python(count)) >= 8, "a week of deals")
