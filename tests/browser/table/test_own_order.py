import pytest
from playwright.sync_api import expect

from tests.browser.finger import Finger
from tests.engine.positions import WORKED, deal

LOOSE = deal(you="4H 5H 6H 2C 3D 7S 9C JD QS KC", upcard="AS", stock="8D 2S 2D")
SORTED = "4H 5H 6H 2C 3D 7S 9C JD QS KC"


@pytest.fixture
def player(open_browser):
    player = open_browser(has_touch=True)
    player.start(LOOSE)
    return player


def slot(card):
    return f".slot:has([data-card='{card}'])"


def cards(player, among=".slot"):
    found = player.page.locator(f"{among} .card")
    return " ".join(found.evaluate_all("cards => cards.map((card) => card.dataset.card)"))


def saving(player):
    return player.page.expect_response(lambda answer: "arrange" in (answer.request.post_data or ""))


def test_a_card_follows_the_finger_and_its_neighbours_make_room(player):
    player.play("take")
    finger, card = Finger(player.page), player.page.locator(f"{slot('KC')} .card")
    (x, y), before = finger.point(slot("KC")), card.bounding_box()
    to_x, to_y = finger.point(slot("5H"))
    finger.hold((x, y), (to_x - 10, to_y))
    held = card.bounding_box()
    assert held["x"] - before["x"] == pytest.approx(to_x - 10 - x, abs=3)
    assert held["y"] - before["y"] == pytest.approx(to_y - y, abs=12)
    assert cards(player).startswith("4H KC 5H 6H")

    with saving(player):
        finger.let_go()
    expect(player.page.locator(".melded")).to_have_count(0)
    order = cards(player)
    player.page.reload()
    assert (cards(player), player.moves) == (order, ["take"])


@pytest.mark.parametrize("size", [(360, 740), (1440, 900)], ids=["two rows", "one row"])
def test_by_mouse_before_the_draw_and_the_drawn_card_goes_at_the_end(player, size):
    page = player.page
    page.set_viewport_size({"width": size[0], "height": size[1]})
    finger = Finger(page)
    with saving(player):
        page.mouse.move(*finger.point(slot("3D")))
        page.mouse.down()
        page.mouse.move(*finger.point(slot("4H")), steps=10)
        page.mouse.up()
    player.play("take")
    assert cards(player) == "3D 4H 5H 6H 2C 7S 9C JD QS KC AS"
    assert cards(player, ".melded") == "4H 5H 6H"
    player.tap(".sort")
    assert cards(player) == "4H 5H 6H AS 2C 3D 7S 9C JD QS KC"
    expect(page.locator(".sort")).to_be_hidden()


def test_a_drag_that_comes_back_is_no_discard_and_no_new_order(player):
    player.play("take")
    page, (x, y) = player.page, Finger(player.page).point(slot("KC"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y - 30, steps=3)
    page.mouse.move(x, y, steps=3)
    page.mouse.up()
    player.press("h")
    assert player.moves == ["take"]
    expect(page.locator(".sort")).to_be_hidden()


def test_the_keys_move_a_card_and_say_where_it_is(player):
    page = player.page
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Shift+ArrowLeft")
    page.keyboard.press("Shift+ArrowLeft")
    expect(page.locator("#announcer")).to_have_text(
        "king of clubs: 8 of 10, before the jack of diamonds."
    )
    player.press("t")
    assert cards(player) == "4H 5H 6H 2C 3D 7S 9C KC JD QS AS"
    player.press("o")
    assert cards(player).endswith("JD QS KC")


def test_her_reply_in_mid_drag_loses_neither_the_move_nor_the_card(player):
    page, finger, held = player.page, Finger(player.page), []
    player.play("take")
    page.route("**/games/*/", lambda route: held.append(route), times=1)
    page.click("[value='discard KC']")
    finger.hold(finger.point(slot("2C")), finger.point(slot("4H")))
    player.changing_table(lambda: held[0].continue_())
    expect(page.locator(".is-dragged [data-card='2C']")).to_have_count(1)
    with saving(player):
        finger.let_go()
    page.reload()
    assert (cards(player)[:5], player.moves[1]) == ("2C 4H", "discard KC")


def test_an_order_made_offline_is_kept_through_the_next_move(player):
    page = player.page
    page.route("**/games/*/", lambda route: route.abort(), times=1)
    Finger(page).drag(slot("3D"), slot("4H"))
    expect(page.locator("#trouble")).to_contain_text("Your order will be saved")
    with saving(player):
        player.play("take")
    expect(page.locator("#trouble")).to_be_hidden()
    page.reload()
    assert cards(player) == "3D 4H 5H 6H 2C 7S 9C JD QS KC AS"
    player.errors.clear()


def test_the_settings_redraw_the_table(player):
    player.choose("own-order", "on")
    expect(player.page.locator(".sort")).to_be_visible()
    player.choose("memory", "on")
    expect(player.page.locator(".spread-pile")).to_have_count(0)
    player.play("take")
    assert cards(player) == f"{SORTED} AS"


def test_knock_mode_holds_through_a_setting_that_redraws_the_table(player):
    player.start(WORKED)
    player.play("take")
    player.tap("[value=knock]")
    player.page.locator("#table").evaluate("table => table.dataset.isOld = ''")
    player.choose("memory", "on")
    expect(player.page.locator("[data-is-old]")).to_have_count(0)
    expect(player.page.locator("[value='knock QD']")).to_be_visible()
