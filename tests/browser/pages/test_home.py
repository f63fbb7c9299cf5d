"""The home page, the bar, the Menu and the ways on from an ending, in a real browser."""

import pytest
from playwright.sync_api import expect

from games.models import Contest, Game
from tests.browser.checks import SIZES, faults, violations
from tests.engine.positions import WORKED
from tests.games.contests.daily.field import start_daily
from tests.games.friends.pair import Friend, meet, member
from tests.games.pages.home.busy import keep_busy
from tests.visitor import SESSION_COOKIE

PHONES = [(320, 568), (360, 740), (375, 553), (390, 844)]
OUT_OF_SIGHT = """(all) => all.filter((one) => one.checkVisibility()).flatMap((one) => {
  const { left, right, bottom, width, height } = one.getBoundingClientRect();
  const isWhole = left >= 0 && right <= innerWidth && bottom <= innerHeight;
  return isWhole && Math.min(width, height) >= 43.5 ? [] : [one.textContent.trim()];
})"""


def out_of_sight(page, selector, sizes):
    """What must be scrolled to, or is too small to tap."""
    found = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        missed = page.locator(selector).evaluate_all(OUT_OF_SIGHT)
        found += [f"{width}x{height}: {words}" for words in missed]
    return found


def take_over(player, visitor, address):
    """Carries on in the browser what was begun without one."""
    player.page.goto("/")
    session = visitor.client.cookies[SESSION_COOKIE].value
    player.page.context.add_cookies(
        [{"name": SESSION_COOKIE, "value": session, "url": player.page.url}]
    )
    player.page.goto(address)
    return player.page


@pytest.fixture
def finisher(player):
    ann = Friend()
    start_daily(ann)
    ann.play_until("game-over")
    ann.get("/daily/")
    take_over(player, ann, ann.game.get_absolute_url())
    return player


def test_all_that_waits_is_in_sight_on_a_phone_and_a_row_is_its_own_link(player):
    ann = member("Ann")
    keep_busy(ann, "W" * 30, "Cy")
    page = take_over(player, ann, "/")
    assert page.locator(".waiting li").count() == 6
    assert out_of_sight(page, ".waiting li", PHONES) == []
    assert violations(page) == []
    box = page.locator(".today .who").bounding_box()
    page.mouse.click(box["x"] + 5, box["y"] + 5)
    page.wait_for_url("**/daily/")


def test_the_doors_and_the_bar_are_in_sight_on_every_screen(player):
    page = player.page
    page.goto("/")
    assert out_of_sight(page, ".bar > :is(a, button), .doors a, .welcome button", SIZES) == []
    page.set_viewport_size({"width": 320, "height": 568})
    tabs = page.locator(".doors").bounding_box()
    assert (page.locator(".doors a:visible").count(), tabs["y"] + tabs["height"]) == (5, 568)
    player.start()
    expect(page.locator(".doors")).to_be_hidden()


def test_the_fullest_bar_names_the_intermission_at_every_width(player):
    ann, _ = meet()
    page = take_over(player, ann, ann.game.get_absolute_url())
    assert out_of_sight(page, ".bar > :is(a, button), .doors a", SIZES) == []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("#intermit span").bounding_box()["width"] > 50


def test_the_fullest_menu_needs_no_scrolling(player):
    player.start()
    player.page.get_by_role("button", name="Menu").click()
    sizes = [*PHONES, (667, 375), (1440, 900)]
    assert out_of_sight(player.page, "#menu :is(a, button)", sizes) == []
    assert violations(player.page) == []


def test_the_fullest_ending_fits_and_leads_up_a_level(player):
    for _ in range(2):
        player.start(WORKED, first_points=99)
        player.play("take, knock QD")
        player.play_until("game-over")
    expect(player.page.locator(".next-step")).to_contain_text("2 wins in a row")
    assert faults(player) == []
    player.forget_last_tap()
    player.page.get_by_role("button", name="Try Expert").click()
    expect(player.page.locator(".seat small")).to_have_text("Expert")
    assert Game.objects.count() == 3


def test_the_days_ending_fits_and_leads_to_the_moment_you_left_par(finisher):
    page = finisher.page
    assert Contest.objects.get().par
    assert faults(finisher) + violations(page) == []
    page.set_viewport_size({"width": 360, "height": 740})
    page.locator(".marks a:not(.level)").first.click()
    assert faults(finisher, ".viewer-cloth", scroll=True) + violations(page) == []
    page.get_by_role("link", name="See yours").click()
    expect(page.locator("h1")).to_have_text("Your play")
    expect(page.locator(".caption")).to_contain_text("Here the two plays part. Master")
    page.wait_for_load_state()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".caption")).to_contain_text("The two plays parted")
    assert "play=yours" in page.url


def test_a_result_goes_to_the_share_sheet_or_else_the_clipboard(finisher):
    page = finisher.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("/daily/")
    text = page.input_value("#share-text")
    page.evaluate("() => { navigator.share = async (data) => { window.shared = data; }; }")
    page.click("#share-copy")
    assert page.evaluate("window.shared") == {"text": text}
    expect(page.locator("#share-text-status")).to_be_empty()
    page.evaluate("() => { navigator.share = undefined; }")
    finisher.forget_last_tap()
    page.click("#share-copy")
    expect(page.locator("#share-text-status")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == text
