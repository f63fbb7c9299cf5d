import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.games.study.review.blunder import DEAL, MOVES


def check(page):
    """No fault that axe can find, and nothing to scroll to sideways."""
    found = Axe().run(page).response["violations"]
    assert [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("size", [(360, 740), (1440, 900)], ids=["phone", "desktop"])
def test_from_the_summary_to_the_review_to_a_second_try(open_browser, size):
    player = open_browser(size=size)
    page, verdict = player.page, player.page.locator(".verdict")
    player.start(DEAL)
    player.play(MOVES)
    page.get_by_role("link", name="Review").click()
    expect(verdict).to_contain_text("Hint would have said the same")
    page.wait_for_load_state()
    page.keyboard.press("ArrowRight")
    expect(verdict).to_contain_text("Blunder")
    page.get_by_role("link", name="Show what she really held").click()
    expect(page.locator(".card-map .held")).to_have_count(10)
    check(page)

    verdict.get_by_role("link", name="Try it again").click()
    expect(verdict).to_contain_text("What you knew")
    check(page)
    page.get_by_role("button", name="Discard: king of diamonds").click()
    expect(verdict).to_contain_text("The first time")
    check(page)
    page.get_by_role("button", name="Play on from here").click()
    assert player.game.title == "Second try"

    for url in (f"/history/{player.game.source.game_id}/review/", "/stats/"):
        page.goto(url)
        check(page)
    page.get_by_role("link", name="Keeping the wrong cards").click()
    check(page)


def test_a_review_works_without_scripts(open_browser):
    player = open_browser(java_script_enabled=False)
    page = player.page
    player.start(DEAL)
    for move in MOVES.split(", "):
        page.locator(f'[name=move][value="{move}"]').last.click()
    page.get_by_role("link", name="Review").click()
    page.get_by_role("link", name="Next blunder").click()
    expect(page.locator(".why")).to_contain_text("in a meld")
