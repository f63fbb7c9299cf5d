"""What a search engine or a browser fetches by itself. test_routes.py has the rest unindexed."""

from urllib.robotparser import RobotFileParser
from xml.etree import ElementTree

import pytest

from tests.visitor import Page

SITE = "https://gin.example.com"


def test_each_page_of_the_sitemap_is_open_and_says_what_it_is(you, settings):
    settings.SITE_URL = SITE
    robots = RobotFileParser()
    robots.parse(you.client.get("/robots.txt").text.splitlines())
    assert robots.site_maps() == [f"{SITE}/sitemap.xml"]
    sitemap = ElementTree.fromstring(you.client.get("/sitemap.xml").content)
    addresses, titles, descriptions = [url[0].text for url in sitemap], set(), set()
    for address in addresses:
        page = Page(you.client.get(address.removeprefix(SITE), {"utm_source": "chat"}))
        assert (page.response.status_code, robots.can_fetch("*", address)) == (200, True), address
        assert "noindex" not in str(page) + str(page.response.headers)
        assert page.select_one("link[rel=canonical]")["href"] == address
        titles.add(page.words("head title"))
        descriptions.add(page.select_one("meta[name=description]")["content"])
    assert len(titles) == len(descriptions) == len(addresses) > 30


@pytest.mark.parametrize("address", ["/admin/", "/nowhere/", "/learn/no-such-lesson/"])
def test_the_admin_and_a_missing_page_are_not_indexed(you, address):
    assert you.client.get(address)["X-Robots-Tag"] == "noindex"


@pytest.mark.parametrize(
    "address", ["/favicon.ico", "/apple-touch-icon.png", "/apple-touch-icon-precomposed.png"]
)
def test_the_icons_that_browsers_ask_for(client, address):
    response = client.get(address)
    assert response["Content-Type"].startswith("image/")
    assert response.content[:4] == (b"\0\0\1\0" if address.endswith("ico") else b"\x89PNG")
