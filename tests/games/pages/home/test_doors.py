"""More features must not mean more clutter."""

from urllib.parse import urlsplit

import pytest

from tests.games.friends.pair import meet, member
from tests.games.test_routes import world
from tests.visitor import Page

__all__ = ["world"]


DOORS = ["Play", "Today's deal", "Learn", "Clubs", "You"]
MAX_ENTRIES = 8
BEHIND_A_DOOR = """/friends/ /lobby/ /daily/leaderboard/ /puzzles/ /rules/ /watch/ /company/
    /tournaments/ /stats/ /ratings/"""


def entries(page):
    return [entry.text for entry in page.select(".menu-group :is(a, button)")]


@pytest.mark.parametrize(
    ("url", "door"),
    [("/", "Play"), ("/lobby/", "Play"), ("/daily/calendar/", "Today's deal"), ("/rules/", "Learn"),
     ("/clubs/", "Clubs"), ("/history/", "You"), ("/nowhere/", None)],
)  # fmt: skip
def test_every_page_has_the_five_doors_and_marks_its_own(you, url, door):
    page = you.get(url)
    assert [link.text.strip() for link in page.select(".doors a")] == DOORS
    assert [link.text.strip() for link in page.select(".doors [aria-current]")] == [door] * bool(
        door
    )


def test_what_is_not_in_the_menu_is_behind_a_door(you):
    you.sign_up("Ann")
    you.finish_worked_hand()
    home = you.get("/")
    pages = [you.get(link["href"]) for link in home.select(".doors a, #menu a")]
    assert {page.response.status_code for page in pages} == {200}
    links = [link for page in pages[: len(DOORS)] for link in page.select("main a")]
    linked = {urlsplit(link["href"]).path for link in links}
    assert set(BEHIND_A_DOOR.split()) - linked == set()


def test_the_tables_menu_holds_what_the_game_needs(you):
    assert entries(you.start()) == [
        *["Score sheet", "Replay this deal", "Copy deal details", "Resign this game"],
        *["Today's deal", "Statistics", "Table settings", "Rules"],
    ]


def test_a_table_for_two_has_as_short_a_menu(db):
    ann, _ = meet(member("Ann"), member("Bob"))
    ann.play("take, knock QD")
    assert entries(ann.reload())[MAX_ENTRIES - 1 :] == ["Bob’s page"]
    guest, _ = meet()
    guest.play("take, knock QD")
    assert entries(guest.reload())[MAX_ENTRIES - 1 :] == ["Carry on elsewhere"]


def test_no_page_has_two_gold_buttons_or_a_long_menu(world):
    clients, urls = world
    golds = {}
    for client in clients[::2]:
        for name, url in urls:
            response = client.get(url)
            if response.status_code == 200 and "html" in response["Content-Type"]:
                page = Page(response)
                assert len(entries(page)) <= MAX_ENTRIES, name
                found = page.select(".gold:not([popover] *)")
                golds[name] = max(golds.get(name, 0), len(found))
    assert len(golds) > 30
    assert {name: count for name, count in golds.items() if count > 1} == {}
