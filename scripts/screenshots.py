"""Retakes the README's screenshots: `.venv/bin/python -m scripts.screenshots`."""

from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.chromium import find_chromium
from tests.services.servers import scratch_folder
from tests.services.site import Site

FOLDER = Path(__file__).parents[1] / "docs" / "img"
PHONE = {"width": 360, "height": 740}


def visit(browser: Browser, url: str, size: Any = PHONE) -> Page:
    page = browser.new_page(viewport=size, reduced_motion="reduce")
    page.goto(url)
    return page


def press(page: Page, *selectors: str) -> None:
    for selector in selectors:
        # The table takes a second tap that comes sooner for half of a double tap.
        page.wait_for_timeout(600)
        page.locator(selector).first.click()


def save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.wait_for_timeout(1000)
    page.screenshot(path=FOLDER / f"{name}.jpg", quality=85)


def against_loretta(browser: Browser, site: str) -> None:
    page = visit(browser, f"{site}/deals/teaching/waiting-for-gin/", {"width": 1280, "height": 740})
    press(page, "text=Play this deal", "[value=take]", "[value=hint]")
    page.wait_for_selector(".advice")
    save(page, "desktop")


def home(browser: Browser, site: str) -> None:
    ann = visit(browser, f"{site}/friends/")
    press(ann, "[data-action=continue]")
    bob = visit(browser, str(ann.get_attribute("[data-invite]", "data-invite")))
    bob.fill("[name=name]", "Bob")
    press(bob, "[value=KD]", "[data-action=continue]")
    bob.wait_for_selector("#table")
    if bob.locator("[value=pass]").count():
        press(bob, "[value=pass]")
        bob.wait_for_selector("[data-phase=waiting]")
    ann.goto(site)
    press(ann, "#new-game button")
    ann.wait_for_selector("#table")
    ann.goto(site)
    save(ann, "home")


def lesson(browser: Browser, site: str) -> None:
    page = visit(browser, site)
    press(page, "text=New to gin?", *["#table .is-hinted"] * 2)
    save(page, "lesson")


def puzzle(browser: Browser, site: str) -> None:
    page = visit(browser, f"{site}/puzzles/?theme=take")
    press(page, "[value=take]")
    page.wait_for_selector(".outcome")
    save(page, "puzzle")


def against_a_friend(browser: Browser, site: str) -> None:
    ann = visit(browser, f"{site}/friends/")
    ann.fill("[name=name]", "Ann")
    press(ann, "[value=live]", "[data-action=continue]")
    bob = visit(browser, str(ann.get_attribute("[data-invite]", "data-invite")))
    bob.fill("[name=name]", "Bob")
    press(bob, "[data-action=continue]")
    for page in (ann, bob):
        page.wait_for_selector("#presence .here")
    save(ann if bob.locator("[data-phase=waiting]").count() else bob, "friend")


def main(browser: Browser, site: str) -> None:
    for scene in (against_loretta, home, lesson, puzzle, against_a_friend):
        scene(browser, site)


if __name__ == "__main__":
    with scratch_folder() as folder, Site(folder).web() as web, sync_playwright() as playwright:
        main(playwright.chromium.launch(executable_path=find_chromium()), web.url)
