"""The system's Firefox and WebKit, which Playwright cannot drive, and Chromium with a window."""

import shutil
import time
from contextlib import closing, contextmanager

from marionette_driver.marionette import Marionette
from selenium import webdriver

from tests.browser.chromium import find_chromium
from tests.browser.finger import PAUSE_MS
from tests.browser.others.screen import require
from tests.services.servers import Process, free_port, wait_until


class Window:
    """A browser, as far as scripts can tell what it shows."""

    def __init__(self, go, ask, press_on):
        self.go, self.ask, self.press_on = go, ask, press_on

    def pause(self, ms):
        time.sleep(ms / 1000)

    def wait_for(self, expression):
        wait_until(lambda: self.ask(f"Boolean({expression})"), expression, seconds=60)

    def shows(self, selector):
        self.wait_for(f"document.querySelector({selector!r})?.getClientRects().length")

    def style(self, selector, name):
        return self.ask(f"getComputedStyle(document.querySelector({selector!r})).{name}")

    def on_screen(self, selector):
        """Where it is on the whole screen, taking the window's own parts to lie above the page."""
        box = self.ask(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")
        left, top = self.ask("[screenX, screenY + outerHeight - innerHeight]")
        return int(left + box["x"] + 20), int(top + box["y"] + box["height"] / 2)

    def click(self, selector):
        self.shows(selector)
        self.pause(PAUSE_MS)
        self.press_on(selector)


def driven(driver, go):
    """WebDriver and Marionette, which is Firefox's own form of it, agree on these."""
    return Window(
        go,
        ask=lambda expression: driver.execute_script(f"return {expression}"),
        press_on=lambda selector: driver.find_element("css selector", selector).click(),
    )


@contextmanager
def chromium(browser_type, screen):
    options = {"executable_path": find_chromium(), "headless": False, "env": screen.env}
    with closing(browser_type.launch(**options)) as browser:
        page = browser.new_page(no_viewport=True)
        yield Window(page.goto, page.evaluate, page.click)


@contextmanager
def firefox(screen, folder):
    program = shutil.which("firefox-esr") or "firefox"
    require(program)
    port, profile = free_port(), folder / "firefox"
    profile.mkdir()
    (profile / "user.js").write_text(f'user_pref("marionette.port", {port});')
    command = [program, "--marionette", "--no-remote", "--profile", str(profile)]
    with Process(command, folder / "firefox.log", port, screen.env):
        driver = Marionette("127.0.0.1", port=port)
        driver.start_session()
        yield driven(driver, driver.navigate)
        driver.delete_session()


@contextmanager
def webkit(screen, folder):
    require("WebKitWebDriver")
    port = free_port()
    with Process(["WebKitWebDriver", f"--port={port}"], folder / "webkit.log", port, screen.env):
        driver = webdriver.Remote(f"http://127.0.0.1:{port}", options=webdriver.WebKitGTKOptions())
        yield driven(driver, driver.get)
        driver.quit()
