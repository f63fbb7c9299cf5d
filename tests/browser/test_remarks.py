"""Her remarks cover nothing and move nothing."""

from playwright.sync_api import expect

from games.remarks.lines import repertoire
from tests.browser.test_layout import SIZES, faults
from tests.engine.positions import WORKED

LONGEST = max((line for one in repertoire().values() for line in one["lines"]), key=len)
PLACES = """() => [...document.querySelectorAll("#table :is(.card, .button, .seat, .paper)")]
  .map((part) => JSON.stringify(part.getBoundingClientRect()))"""


def have_her_say(player, line):
    player.page.locator(".remark").evaluate("(remark, line) => remark.innerHTML = line", line)


def places(player):
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        yield player.page.evaluate(PLACES)


def check_her_longest_line(player):
    have_her_say(player, "")
    silent = list(places(player))
    have_her_say(player, f"<q>{LONGEST}</q>")
    assert (faults(player), list(places(player))) == ([], silent)


def test_in_play_at_the_count_and_at_the_end(player):
    player.start(WORKED, your_points=188, her_points=188, target=250)
    player.play("take, discard QD")
    check_her_longest_line(player)
    player.play_until("hand-over")
    check_her_longest_line(player)
    player.menu("Resign this game")
    player.tap("#resign [value=resign]")
    check_her_longest_line(player)


def test_she_is_heard_once_and_classic_silences_her_at_once(player):
    page = player.page
    player.start(WORKED)
    expect(page.locator(".remark")).to_be_visible()
    player.play("take, knock QD")
    player.press("n")
    expect(page.locator("#announcer")).to_contain_text("You score 23. Loretta says:")
    page.click("[data-switch=classic]")
    expect(page.locator(".remark")).to_be_hidden()
