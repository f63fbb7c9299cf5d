"""Retakes the README's screenshots: `.venv/bin/python -m scripts.screenshots`."""

from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.chromium import find_chromium
from tests.services.servers import scratch_folder
from tests.services.site import Site

FOLDER = Path(__file__).parents[1] / "docs" / "img"


def sit_down(browser: Browser, url: str, width: int, height: int) -> Page:
    page = browser.new_page(viewport={"width": width, "height": height}, reduced_motion="reduce")
    page.goto(url)
    page.get_by_role("button", name="Play this deal").click()
    page.click("[value=take]")
    page.wait_for_selector("[data-phase=discard]")
    return page


def save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.wait_for_load_state("networkidle")
    page.screenshot(path=FOLDER / f"{name}.jpg", quality=85)


def main(browser: Browser, site: str) -> None:
    desktop = sit_down(browser, f"{site}/deals/teaching/waiting-for-gin/", 1280, 740)
    desktop.click("[value=hint]")
    desktop.wait_for_selector(".advice")
    save(desktop, "desktop")
    phone = sit_down(browser, f"{site}/deals/teaching/worked-hand/", 360, 740)
    for selector in ("[value=knock]", "[value='knock QD']", "[data-action=continue]"):
        phone.click(selector)
    phone.wait_for_selector("[data-phase=hand-over]")
    save(phone, "phone")


if __name__ == "__main__":
    with scratch_folder() as folder, Site(folder).web() as web, sync_playwright() as playwright:
        main(playwright.chromium.launch(executable_path=find_chromium()), web.url)
