"""Links that leave the site name GIN_SITE_URL, whatever Host a proxy passes on."""

from django.core import mail

from games.models import MailWish
from tests.games.every_route import populate
from tests.visitor import link_in

SITE = "https://gin.example.com:8443"


def test_no_page_builds_a_link_from_the_host_header(db, settings, time_machine, monkeypatch):
    monkeypatch.setattr("games.contests.services.play_par", lambda contest: [0] * contest.length)
    (_, _, owner), urls = populate(time_machine.move_to)
    settings.SITE_URL = SITE
    pages = {name: getattr(owner.get(url), "content", b"") for name, url in urls}
    assert [name for name, html in pages.items() if b"testserver" in html] == []
    assert f"{SITE}/deals/" in pages["details"].decode()
    assert f'content="{SITE}/static/' in pages["home"].decode()


def test_nor_does_any_mail(you, settings):
    settings.SITE_URL = SITE
    you.sign_up("Ann", email="ann@example.com")
    you.post(link_in(mail.outbox[0]).removeprefix(SITE))
    you.post("/accounts/password/reset/", email="ann@example.com")
    assert [link_in(each).startswith(f"{SITE}/accounts/") for each in mail.outbox] == [True, True]
    you.post("/friends/mails/", mails="on")
    assert MailWish.objects.get().site == SITE
