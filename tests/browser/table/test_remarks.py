"""Her remarks cover nothing and move nothing."""

import pytest
from playwright.sync_api import expect

from games.table.remarks.lines import repertoire
from tests.browser.checks import SIZES, faults
from tests.engine.positions import WORKED, deal

LONGEST = max((line for one in repertoire().values() for line in one["lines"]), key=len)
PLACES = """() => [...document.querySelectorAll("#table :is(.card, .button, .seat, .paper)")]
  .map((part) => JSON.stringify(part.getBoundingClientRect()))"""
LINES_TAKEN = """() => {
  const line = document.querySelector(".remark q");
  return line.checkVisibility({ visibilityProperty: true }) ? line.offsetHeight / 16 : 0;
}"""


def have_her_say(player, line):
    player.page.locator(".remark").evaluate("(remark, line) => remark.innerHTML = line", line)


def measure(player, script):
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        yield player.page.evaluate(script)


def check_her_longest_line(player):
    have_her_say(player, "")
    silent = list(measure(player, PLACES))
    have_her_say(player, f"<q>{LONGEST}</q>")
    assert (faults(player), list(measure(player, PLACES))) == ([], silent)
    assert max(measure(player, LINES_TAKEN)) <= 2


@pytest.mark.parametrize("options", [False, True], ids=["plain", "oklahoma and big gin"])
def test_in_play_at_the_longest_count_and_at_the_end(player, options):
    undercuts_her = deal("5C 6C 7C 8C JC JD JS AD 2S 9H", "6H 7H 8H 4C 4D 4S QC QD 7D 5S", "QS")
    scores = {"first_points": 240, "second_points": 188, "target": 250}
    player.start(undercuts_her, "easy", oklahoma=options, big_gin=options, **scores)
    check_her_longest_line(player)
    player.play("pass")
    for phase in ("hand-over", "game-over"):
        player.play_until(phase)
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
