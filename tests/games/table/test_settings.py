from urllib.parse import parse_qsl

import pytest

from games.models import Game, Player
from games.table.settings.options import COVERS, change_settings
from tests.visitor import Page, cards_named

pytestmark = pytest.mark.postgres


def test_the_defaults(you):
    html = you.get("/").select_one("html")
    wanted = {"sound": "off", "cover": "inbox", "full-screen": "on", "panic-key": "Backquote"}
    assert {name: html[f"data-{name}"] for name in wanted} == wanted


def test_a_guests_settings_are_remembered_without_javascript(you):
    you.post("/settings/", **{"four-color": ["off", "on"], "speed": "fast", "volume": "60"})
    assert you.get("/rules/").select_one("html")["data-four-color"] == "on"
    assert Player.objects.get().settings == {"four-color": "on", "speed": "fast"}


def test_a_bad_value_is_named_and_changes_nothing(you):
    assert 'Volume cannot be "101"' in you.post("/settings/", speed="fast", volume="101").words()
    assert not Player.objects.exists()


@pytest.mark.parametrize("slug", COVERS)
def test_each_cover_rides_in_the_page_and_names_no_card(you, slug):
    page = Page(you.post("/settings/", cover=slug).response, with_cover=True)
    cover = page.select_one(f"#cover .cover-{slug}")
    assert not cards_named(str(cover))
    assert "gin" not in cover["data-title"].lower().split()


def test_watching_is_a_fresh_hand_with_reasons_and_stores_nothing(you):
    first, second = you.get("/watch/"), you.get("/watch/")
    assert first.select_one("#step-next")["href"] != second.select_one("#step-next")["href"]
    end = you.get("/watch/" + first.select_one("#step-last")["href"])
    assert end.words(".role b") == first.words(".role b")
    assert end.words(".reason").endswith(".")
    assert not end.select("#step-next")
    assert not Player.objects.exists()
    assert not Game.objects.exists()


def test_the_company_page_has_the_whole_cast(you):
    page = you.get("/company/")
    assert len({card["data-card"] for card in page.select(".cast .card")}) == 12
    assert "César King of diamonds" in page.words(".cast")


def test_the_manifests_icons_and_the_link_preview_exist(you):
    icons = [icon["src"] for icon in you.client.get("/manifest.webmanifest").json()["icons"]]
    preview = you.get("/").select_one("[property='og:image']")["content"]
    for url in (*icons, preview):
        assert you.client.get(url).headers["Content-Type"] == "image/png"


def test_without_javascript_an_old_form_saves_only_what_was_changed_in_it(you):
    shown = you.get("/settings/").select_one("[name=shown]")["value"]
    you.post("/settings/", speed="fast")
    you.post("/settings/", **{**dict(parse_qsl(shown)), "sound": "on", "shown": shown})
    assert Player.objects.get().settings == {"speed": "fast", "sound": "on"}


def test_a_change_keeps_one_that_another_device_made_meanwhile(db):
    player = Player.objects.create()
    Player.objects.update(settings={"speed": "fast"})
    change_settings(player, {"sound": "on"})
    assert Player.objects.get().settings == {"speed": "fast", "sound": "on"}
