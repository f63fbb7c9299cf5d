"""More features must not mean more clutter."""

from tests.games.test_routes import world
from tests.visitor import Page

__all__ = ["world"]


def places(page):
    return [(link.get_text(), link.has_attr("aria-current")) for link in page.select(".places a")]


def test_the_bar_has_four_places_and_the_players_own(you):
    assert places(you.get("/daily/calendar/")) == [
        *[("Play", False), ("Today's deal", True), ("Learn", False), ("Clubs", False)],
        ("Sign in", False),
    ]
    you.sign_up("Ann")
    assert you.get("/").select_one(".places .own")["href"] == "/players/Ann/"
    assert [name for name, is_here in places(you.get("/nowhere/")) if is_here] == []


def test_every_door_in_the_menu_and_at_home_opens(you):
    you.sign_up("Ann")
    page = you.get("/")
    doors = [link["href"] for link in page.select("#menu a")]
    assert len(set(doors)) == len(doors) > 12
    doors += [link["href"] for link in page.select(".doors a")]
    assert {you.get(door).response.status_code for door in doors} == {200}


def test_no_page_has_two_gold_buttons(world):
    clients, urls = world
    golds = {}
    for client in clients[::2]:
        for name, url in urls:
            response = client.get(url)
            if response.status_code == 200 and "html" in response["Content-Type"]:
                found = Page(response).select(".gold:not([popover] *)")
                golds[name] = max(golds.get(name, 0), len(found))
    assert len(golds) > 30
    assert {name: count for name, count in golds.items() if count > 1} == {}
