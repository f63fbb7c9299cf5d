import pytest

from tests.browser.others.screen import virtual_screen
from tests.browser.others.windows import chromium, firefox, webkit
from tests.services.servers import scratch_folder

COVERED = "'covered' in document.documentElement.dataset"
ONWARD = "#table [data-action=continue]"


@pytest.fixture(scope="module")
def screen():
    with scratch_folder() as folder, virtual_screen(folder) as screen:
        yield screen


def sit_down(window, live_server):
    window.go(f"{live_server.url}/deals/teaching/worked-hand/")
    window.click("form.narrow .button")
    window.shows("[value=take]")
    window.wait_for("document.readyState === 'complete'")


def escape_twice_from_full_screen(window, screen):
    window.click("#intermit")
    window.wait_for(f"{COVERED} && document.fullscreenElement")
    window.pause(2000)
    screen.press("Escape", "Escape", gap_ms=100)
    window.wait_for(f"!({COVERED}) && !document.fullscreenElement")


@pytest.mark.parametrize("open_window", [firefox, webkit])
def test_a_hand_the_menu_and_the_intermission(live_server, screen, tmp_path, open_window):
    with open_window(screen, tmp_path) as window:
        sit_down(window, live_server)
        window.click("[value=take]")
        window.shows("[value=knock]")
        assert window.style(".spread-pile", "textDecorationLine") == "underline"
        assert window.style(".card", "webkitUserSelect") == "none"
        window.wait_for("document.querySelector('#intermit use').getBBox().width > 10")

        window.click(".bar > [popovertarget=menu]")
        window.click("[hx-target='#details-body']")
        window.wait_for("document.getElementById('record-status')?.textContent === 'Copied.'")
        screen.press("Escape")
        window.wait_for("!document.querySelector('#details:popover-open')")

        screen.drag(*(window.on_screen(f"[value='discard {card}']") for card in ("4H", "9D")))
        window.wait_for("document.querySelectorAll('.melded').length < 9")
        screen.press("grave")
        window.wait_for(f"{COVERED} && !document.title.includes('Gin')")
        window.wait_for("document.fullscreenElement")
        window.click("#resume")
        window.wait_for(f"!({COVERED}) && !document.fullscreenElement")

        for selector in ("[value=knock]", "[value='knock QD']"):
            window.click(selector)
        window.wait_for("document.querySelector('.showdown') && !document.querySelector('.effect')")
        window.click(ONWARD)
        window.shows(".count-lines")
        assert window.ask("document.querySelector('.count-lines tfoot td').textContent") == "23"
        escape_twice_from_full_screen(window, screen)


def test_in_chromium_one_escape_keeps_the_cover_and_two_lift_it(browser, live_server, screen):
    with chromium(browser.browser_type, screen) as window:
        sit_down(window, live_server)
        escape_twice_from_full_screen(window, screen)
        window.pause(2000)
        window.click("#intermit")
        window.wait_for("document.fullscreenElement")
        window.pause(2000)
        screen.press("Escape")
        window.wait_for("!document.fullscreenElement")
        window.pause(2000)
        assert window.ask(COVERED)
