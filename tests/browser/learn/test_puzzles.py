from playwright.sync_api import expect

from engine.puzzles import shipped
from games.models import FirstTry
from tests.browser.checks import ON_PHONE_AND_DESKTOP, faults, violations, violations_at
from tests.games.learn.puzzles.solving import address, first
from tests.games.study.review.blunder import DEAL, MOVES


def on_the_table(player):
    return shipped()[int(player.page.get_attribute("#play", "action").split("/")[2])]


def go_on(player):
    player.forget_last_tap()
    player.page.get_by_role("link", name="Next puzzle").click()
    player.page.wait_for_selector(".hand")


def test_several_puzzles_right_and_wrong(player):
    page = player.page
    page.goto(address(first("knock", "knock")))
    for streak in (1, 2, 3):
        player.play(str(on_the_table(player).answers[0]))
        expect(page.locator("#announcer")).to_contain_text("Right.")
        expect(page.locator(".tally")).to_contain_text(f"Streak {streak}")
        go_on(player)
    player.play(str(on_the_table(player).lure))
    page.reload()
    expect(page.locator(".outcome h2")).to_have_text("Not this time")
    expect(page.locator(".tally")).to_contain_text("Streak 0")


def test_by_keyboard_alone(player):
    page = player.page
    page.goto("/puzzles/?theme=take")
    player.press("t")
    expect(page.locator(":focus")).to_have_text("Next puzzle")
    page.goto("/puzzles/?theme=throw")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Shift+ArrowLeft")
    player.press("Enter")
    page.keyboard.press("n")
    page.wait_for_selector(".hand")
    assert FirstTry.objects.count() == 2


def test_sharing_the_days_puzzle_copies_its_dated_link(open_browser):
    player = open_browser(size=(320, 568), permissions=["clipboard-read", "clipboard-write"])
    page = player.page
    page.goto("/puzzles/day/")
    player.tap("[name=move]:enabled")
    player.forget_last_tap()
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_text("Copied.")).to_be_in_viewport()
    assert page.evaluate("navigator.clipboard.readText()") == page.url


def test_without_scripts(open_browser):
    page, puzzle = open_browser(java_script_enabled=False).page, first("knock", "knock")
    page.goto(address(puzzle))
    page.click("[value=knock]")
    page.click(f"[value='{puzzle.answers[0]}']")
    expect(page.locator(".outcome h2")).to_have_text("Right")


def test_the_fullest_puzzle_fits_every_screen(player):
    puzzle = max(shipped().values(), key=lambda one: len(one.record))
    player.page.goto(address(puzzle))
    assert faults(player) == []
    player.play(str(puzzle.lure))
    # The rest of the verdict scrolls within its paper.
    player.page.locator(".told > :nth-child(n + 3)").evaluate_all(
        "parts => parts.forEach((part) => part.remove())"
    )
    assert faults(player) == []


@ON_PHONE_AND_DESKTOP
def test_axe_finds_nothing(open_browser, size):
    player = open_browser(size=size)
    page = player.page
    found = violations_at(page, ["/puzzles/mistakes/", "/puzzles/day/"])
    player.tap("[name=move]:enabled")
    found += violations(page) + violations_at(page, ["/puzzles/record/"])
    player.start(DEAL)
    player.play(MOVES)
    page.goto(f"/history/{player.game.pk}/1/review/")
    page.goto("/puzzles/mistakes/")
    player.play("discard KD")
    assert found + violations(page) == []
