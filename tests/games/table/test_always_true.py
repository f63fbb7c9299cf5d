"""What the table and the pages around it say, in the states where they could go stale."""

import re

import pytest
from django.conf import settings

from games.models import Game
from tests.engine.positions import WORKED, deal
from tests.visitor import Page

GIN = deal(you="3D 4D 5D 9C 9H 9S QC QH QS 8S", upcard="6D")
LOOSE = deal(you="4H 5H 6H 2C 3D 7S 9C JD QS KC", upcard="AS")


def test_a_tab_that_catches_up_gets_the_sheet_and_the_menu(you):
    you.start(WORKED)
    stale = you.game.revision
    you.play("take, knock QD")
    you.carry_on()
    you.carry_on()
    page = you.send(move="take", revision=stale)
    assert page.rows("#sheet-rows tbody") == [["1. Knock", "+23 23", ""]]
    assert "Resign" in page.words("#menu-resign")
    assert you.send(do="resign").select_one("#menu-resign[hx-swap-oob]").text.strip() == ""


def test_assisted_shows_at_once(you):
    assert "assisted" not in you.start(WORKED).words("#terms")
    assert "assisted" in you.send(do="hint").words("#terms")


def test_the_count_of_eleven_says_what_it_is_and_adds_up(you):
    page = you.start(LOOSE)
    assert page.words(".adds-up") == "Count 51"
    assert page.words(".working dd:last-child") == "2 + 3 + 7 + 9 + 10 + 10 + 10 = 51"
    page = you.play("take")
    assert page.words(".adds-up") == "Count 42 after a discard"
    assert page.words(".working dd").endswith(
        "K♣ A♠ 2♣ 3♦ 7♠ 9♣ J♦ Q♠ 1 + 2 + 3 + 7 + 9 + 10 + 10 = 42"
    )


def test_the_viewer_the_review_and_a_second_try_count_eleven_as_the_table_does(you):
    address = you.finish_worked_hand().get_absolute_url()
    for url in (f"{address}?step=1", f"{address}review/?step=1", f"{address}review/1/"):
        assert "You Count 3 after a discard" in you.get(url).words(".spread-name")


def test_knock_mode_shows_what_each_card_leaves_and_asks_before_passing_up_gin(you):
    you.start(GIN)
    you.play("take")
    page = you.send(do="knock")
    leaves = {
        slot["value"]: slot.select_one(".leaves b").text for slot in page.select(".slot[name]")
    }
    assert leaves == {"knock 3D": "8", "knock 8S": "Gin"}
    ask = [field["value"] for field in page.select("[name=ask]")]
    page = you.send(move="knock 3D", ask=ask)
    assert (page.phase, page.words(".doubt p")) == ("discard", "The 3♦ is not gin: it leaves 8.")
    assert (sorted(page.moves), page.select("[name=ask]")) == (["knock 3D", "knock 8S"], [])


def test_an_ordinary_knock_asks_nothing(you):
    you.start(WORKED)
    you.play("take")
    assert you.send(do="knock").select("[name=ask]") == []


def test_home_keeps_the_result_back_until_lay_off(you):
    you.start(WORKED)
    you.play("take, knock QD")
    assert "You 0, Loretta 0" in you.get("/").words(".resume")
    you.carry_on()
    assert "You 23, Loretta 0" in you.get("/").words(".resume")


def test_the_rules_in_force_are_named(you):
    assert "Big gin on" in you.start(big_gin="on").words(".stakes")
    assert "Gin only" in you.get("/deals/teaching/dead-hand/").words(".viewer-piles")


def test_a_teaching_deal_keeps_its_lesson_and_leads_back_to_the_others(you):
    page = you.sit(you.post("/deals/teaching/worked-hand/"))
    assert page.words(".lesson").startswith("The worked hand. Take the 3♦")
    assert you.play_until("game-over").select(".ending [href='/rules/#deals']")
    page = you.sit(you.post("/deals/teaching/worked-hand/", seat="hers"))
    assert page.words(".lesson") == "The worked hand."


def test_playing_from_memory_hides_the_pile_and_her_pickups(you):
    you.post("/settings/", memory="on")
    you.start(deal(loretta="7C 7D KS 2H 4D 9S JC QH 5S AD", upcard="7H"))
    page = you.play("pass")
    assert "took the 7♥" in page.words(".news")
    assert (page.words(".pickups"), page.select("#spread, .spread-pile")) == ("", [])


@pytest.mark.parametrize(
    ("data", "selector"), [({"do": "hint"}, ".is-hinted"), ({"move": "stock"}, ".refusal")]
)
def test_without_scripts_a_browser_never_rests_on_a_post(you, data, selector):
    url = you.start(WORKED).select_one("#play")["action"]
    data = {**data, "revision": you.game.revision}
    page = Page(you.client.post(url, data, follow=True, headers={"Accept": "text/html"}))
    assert (page.response.redirect_chain, len(page.select(selector))) == ([(url, 302)], 1)
    assert you.reload().select(selector) == []
    assert Page(you.client.post(url, data)).select(selector)


def test_notices_share_one_stack_on_the_table(you):
    you.start(WORKED)
    page = you.sign_up("Ann", email="ann@example.com", next=Game.objects.get().get_absolute_url())
    assert page.select(".notice") == page.select("#table .notices > .notice") != []


def test_no_style_can_match_a_symbol_of_a_sprite():
    """Firefox applies the page's styles to what <use> brings in."""
    static = settings.ASSETS_DIR / "static"
    styled = re.findall(r"#([\w-]+)", " ".join(css.read_text() for css in static.rglob("*.css")))
    named = re.findall(r'id="([\w-]+)"', " ".join(svg.read_text() for svg in static.rglob("*.svg")))
    assert set(styled) & set(named) == set()
