from playwright.sync_api import expect

from engine.loretta import Level
from tests.browser.checks import ON_PHONE_AND_DESKTOP, violations
from tests.games.study.review.blunder import DEAL, MOVES
from tests.visitor import SESSION_COOKIE, Visitor

PHONE = (360, 740)


def check(page):
    """No fault that axe can find, and nothing to scroll to sideways."""
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@ON_PHONE_AND_DESKTOP
def test_from_the_summary_to_the_review_to_a_second_try(open_browser, size):
    player = open_browser(size=size)
    page, verdict = player.page, player.page.locator(".verdict")
    player.start(DEAL)
    player.play(MOVES)
    page.get_by_role("link", name="Review").click()
    expect(verdict).to_contain_text("Blunder")
    expect(verdict.get_by_role("link", name="Try it again")).to_be_in_viewport(ratio=1)
    page.wait_for_load_state()
    page.get_by_text("Every decision").click()
    page.keyboard.press("ArrowLeft")
    expect(verdict).to_contain_text("Hint would have said the same")
    expect(page.locator("#decisions")).to_be_visible()
    page.get_by_role("link", name="Worst mistake").click()
    expect(verdict).to_contain_text("Blunder")
    page.get_by_text("Other moves, and her cards").click()
    page.get_by_role("link", name="Show what she really held").click()
    expect(page.locator(".card-map .held")).to_have_count(10)
    page.get_by_text("The finer split").click()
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


def test_every_mistake_of_a_game_fits_two_screens_of_a_phone(open_browser, live_server):
    you, page = Visitor(), open_browser(size=PHONE).page
    you.start()
    you.play_until("game-over", Level.EASY)
    session = you.client.cookies[SESSION_COOKIE].value
    page.context.add_cookies([{"name": SESSION_COOKIE, "value": session, "url": live_server.url}])
    page.goto(url := f"/history/{you.game.pk}/review/")
    heights = [page.evaluate("document.documentElement.scrollHeight")]
    while page.locator("#next-mistake").count():
        page.goto(url + page.get_attribute("#next-mistake", "href"))
        heights.append(page.evaluate("document.documentElement.scrollHeight"))
    assert len(heights) > 3
    assert max(heights) <= 2 * PHONE[1]


def test_a_review_works_without_scripts(open_browser):
    player = open_browser(java_script_enabled=False)
    page = player.page
    player.start(DEAL)
    for move in MOVES.split(", "):
        page.locator(f'[name=move][value="{move}"]').last.click()
    page.get_by_role("link", name="Review").click()
    page.get_by_role("link", name="Previous decision").click()
    page.get_by_role("link", name="Worst mistake").click()
    expect(page.locator(".why")).to_contain_text("in a meld")
