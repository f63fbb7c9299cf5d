"""Privacy, terms and contact."""

import re

import pytest
from django.conf import settings

from games.models import PageText
from tests.visitor import Page

PAGES = ("/privacy/", "/terms/", "/contact/")
_IN_A_SCRIPT = re.compile(r"document\.cookie = .(\w*)")
_IN_PYTHON = re.compile(r"set_(?:signed_)?cookie\(\s*([^,]+)")


def cookies_set_in(file):
    """Their names. One that is made in a way that this cannot read comes out as no listed name."""
    source = file.read_text("utf-8")
    constants = dict(re.findall(r'^(\w+) = "(\w+)"', source, re.MULTILINE))
    in_python = (constants.get(name, name.strip('"')) for name in _IN_PYTHON.findall(source))
    return {*_IN_A_SCRIPT.findall(source), *in_python}


def listed_cookies(client):
    names = Page(client.get("/privacy/")).words("#cookies dt").split()
    return {settings.SESSION_COOKIE_NAME if "…" in name else name for name in names}


def test_the_cookies_that_are_listed_are_those_that_are_set(you):
    folders = (settings.ASSETS_DIR / name for name in ("games", "ginsite", "static", "templates"))
    files = [one for each in folders for one in each.rglob("*") if one.suffix in (".py", ".js")]
    in_the_source = {name for file in files for name in cookies_set_in(file)}
    you.sign_up("Ann")
    you.post("/accounts/")
    assert listed_cookies(you.client) == in_the_source | set(you.client.cookies)


def test_every_period_is_filled_in(you, settings):
    settings.BACKUP_DAYS = 12
    assert "12 days of backups" in you.get("/privacy/").words("main")
    for address in PAGES:
        assert not re.search(r"[a-z,] days", you.get(address).words("main"))


def test_the_operator_comes_from_the_settings_and_is_never_invented(you, settings):
    assert "has not yet said" in you.get("/contact/").words("main")
    assert "run by" not in you.get("/privacy/").words("main")
    settings.OPERATOR_NAME, settings.OPERATOR_ADDRESS = "Jo <Bloggs>", "1 High Street"
    settings.OPERATOR_EMAIL = "jo@example.com"
    assert all("Jo <Bloggs>" in you.get(address).words("main") for address in PAGES)
    page = you.get("/contact/")
    assert "1 High Street" in page.words("main")
    assert page.select("a[href='mailto:jo@example.com']")


def test_an_operator_replaces_the_text_in_the_admin(you, admin_client):
    text = "# Ours\r\nBe <b>kind</b>.\r\n\r\nSee https://example.com/"
    admin_client.post("/admin/games/pagetext/add/", {"page": "terms", "text": text})
    page = you.get("/terms/")
    assert [one.text for one in page.select("article > *")] == [
        *("Terms", "Ours", "Be <b>kind</b>.", "See https://example.com/")
    ]
    assert "Cookies" in you.get("/privacy/").words("h2")
    PageText.objects.all().delete()
    assert "house rules" in you.get("/terms/").words("main")


@pytest.mark.parametrize("address", ["/", "/rules/", "/accounts/login/", "/nowhere/"])
def test_pages_lead_to_them(you, address):
    assert tuple(link["href"] for link in you.get(address).select("footer.footer a")) == PAGES


def test_the_table_has_no_footer(you):
    assert not you.start().select("footer.footer")
