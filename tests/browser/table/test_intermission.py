import pytest
from playwright.sync_api import expect

from games.table.settings.options import COVERS
from tests.engine.positions import WORKED


def escape_twice(page):
    """In one step, since a busy machine could put half a second between two real presses."""
    page.evaluate(
        "for (const _ of [1, 2]) document.body.dispatchEvent("
        "new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }))"
    )


WAYS_IN = {
    "button": lambda page: page.get_by_role("button", name="Intermission").click(),
    "panic key": lambda page: page.keyboard.press("Backquote"),
    "escape twice": escape_twice,
}
WAYS_OUT = {
    "corner": lambda page: page.get_by_label("Back to the game").click(),
    "panic key": WAYS_IN["panic key"],
    "escape twice": escape_twice,
}
NOTE_FULL_SCREEN = """
window.askedForFullScreen = false;
Element.prototype.requestFullscreen = async () => { askedForFullScreen = true; };
"""


def is_covered(page):
    """As it stands this instant: the cover may not wait for anything."""
    covered, shown = page.is_visible("#cover .cover"), page.is_visible("#main")
    assert covered != shown
    assert ("Gin Rummy" in page.title()) == shown
    return covered


@pytest.mark.parametrize(("way_in", "way_out"), list(zip(WAYS_IN, WAYS_OUT, strict=True)))
def test_each_way_in_and_out_works_offline(player, way_in, way_out):
    page = player.page
    page.add_init_script(NOTE_FULL_SCREEN)
    player.start(WORKED)
    page.wait_for_load_state("networkidle")
    table = page.inner_html("#table")
    page.context.set_offline(True)
    WAYS_IN[way_in](page)
    assert is_covered(page)
    assert page.evaluate("askedForFullScreen") == (way_in != "escape twice")
    assert page.get_attribute("link[rel=icon]", "href").startswith("data:")
    expect(page.get_by_role("button")).to_have_count(1)
    page.keyboard.press("t")
    page.context.set_offline(False)
    WAYS_OUT[way_out](page)
    assert not is_covered(page)
    assert (page.inner_html("#table"), player.game.hands.get().moves.count()) == (table, 0)


def test_leaving_full_screen_keeps_the_cover_and_so_does_a_reload(player):
    page = player.page
    player.start(WORKED)
    page.keyboard.press("Backquote")
    expect(page.locator(":fullscreen")).to_have_count(1)
    page.evaluate("document.exitFullscreen()")
    assert is_covered(page)
    page.reload()
    assert is_covered(page)
    page.keyboard.press("Backquote")
    assert not is_covered(page)


def test_back_under_the_cover_shows_no_page_of_the_site(player):
    page = player.page
    page.goto("/rules/")
    page.evaluate("window.isKept = true")
    page.goto("/company/")
    escape_twice(page)
    page.go_back(wait_until="commit")
    expect(page.locator("#cover .cover")).to_be_visible()
    assert (page.evaluate("isKept"), is_covered(page)) == (True, True)
    escape_twice(page)
    page.go_forward(wait_until="commit")
    expect(page.locator("#main")).to_be_visible()


def test_an_error_page_has_your_cover_and_your_panic_key(player):
    player.page.goto("/")
    player.choose("cover", "editor")
    player.choose("panic-key", "F2")
    player.page.goto("/nowhere/")
    player.page.keyboard.press("F2")
    player.page.reload()
    assert is_covered(player.page)
    expect(player.page.locator("#cover .cover-editor")).to_be_visible()
    assert all("404" in error for error in player.errors)
    player.errors.clear()


def test_the_panic_key_works_in_a_box_that_takes_no_typing(player):
    player.start(WORKED)
    player.menu("Copy deal details")
    player.page.locator("#record").press("Backquote")
    assert is_covered(player.page)


def test_full_screen_can_be_turned_off(player):
    player.page.add_init_script(NOTE_FULL_SCREEN)
    player.start(WORKED)
    player.choose("full-screen", "off")
    player.page.keyboard.press("Backquote")
    assert is_covered(player.page)
    assert not player.page.evaluate("askedForFullScreen")


@pytest.mark.parametrize("key", ["Backslash", "F2"])
def test_another_panic_key(player, key):
    player.start(WORKED)
    player.choose("panic-key", key)
    player.page.keyboard.press("?")
    named = player.page.locator("#keys tr:last-child th").inner_text()
    assert named == {"Backslash": "\\", "F2": "F2"}[key] + " or Esc Esc"
    player.page.keyboard.press("Backquote")
    assert not is_covered(player.page)
    player.page.keyboard.press(key)
    assert is_covered(player.page)


@pytest.mark.parametrize(
    ("event", "covers"),
    [
        ({"key": "²", "code": "Backquote"}, True),
        ({"key": "`", "code": "IntlBackslash"}, True),
        ({"key": "`", "code": "Backquote", "repeat": True}, False),
    ],
)
def test_the_panic_key_goes_by_position_or_character_and_never_repeats(player, event, covers):
    player.page.goto("/")
    player.page.dispatch_event("body", "keydown", event)
    assert is_covered(player.page) == covers


def test_typing_the_panic_key_in_a_field_types_it(player):
    player.page.goto("/deals/open/")
    player.page.locator("textarea").press("Backquote")
    assert (is_covered(player.page), player.page.input_value("textarea")) == (False, "`")


def test_a_move_in_flight_lands_under_the_cover_and_its_motion_waits(open_browser):
    player = open_browser(reduced_motion="no-preference")
    page, held = player.page, []
    player.start(WORKED)
    player.play("take")
    page.route("**/games/*/", lambda route: held.append(route))
    page.click("[value='discard QD']")
    page.keyboard.press("Backquote")
    expect(page.locator(".is-sent")).to_have_count(1)
    player.changing_table(lambda: held[0].continue_())
    assert is_covered(page)
    assert page.locator(".ghost").evaluate("card => card.getAnimations()[0].playState") == "paused"
    page.keyboard.press("Backquote")
    expect(page.locator(".ghost")).to_have_count(0)


def test_every_cover_can_be_chosen_from_its_preview_and_fills_the_window(player):
    page = player.page
    page.goto("/intermission/")
    for slug, name in reversed(COVERS.items()):
        page.get_by_role("button", name=f"Use {name}").click()
        cover = page.locator(f"#cover .cover-{slug}")
        expect(cover).to_have_count(1)
        escape_twice(page)
        assert cover.bounding_box() == {"x": 0, "y": 0, "width": 360, "height": 740}
        assert page.title() == cover.get_attribute("data-title")
        escape_twice(page)


def test_the_cover_says_how_to_come_back_until_you_have(player):
    page, note = player.page, player.page.locator("#way-back")
    page.goto("/")
    page.click("#intermit")
    expect(note).to_contain_text("tap the dot in this corner")
    page.reload()
    note.click()
    expect(page.locator("#intermission")).to_be_hidden()
    page.keyboard.press("Backquote")
    expect(page.locator("#cover")).to_be_visible()
    expect(note).to_be_hidden()
