import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import find_chromium
from tests.browser.player import Player
from tests.services.site import Site

UNWANTED_FEATURES = (
    # Chromium draws its own toolbar as web pages, which more than doubles the cost of a window.
    *("InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton"),
    *("WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup"),
    # This list replaces Playwright's. Of that, these call other hosts or upset its control.
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"),
    *("OptimizationHints", "PreconnectToSearch", "HttpsUpgrades", "PaintHolding"),
    *("HttpsFirstBalancedModeAutoEnable", "SuppressFullscreenFromUnfocusedView"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
)


@pytest.fixture(scope="package")
def browser():
    path = find_chromium()
    if path is None:
        pytest.skip(
            "The browser tests need Chromium. Install it (apt install chromium, "
            "brew install chromium) or set CHROMIUM to its path."
        )
    with sync_playwright() as playwright:
        # Playwright turns this cache off, but players' browsers have it.
        as_players_have_it = ["--disable-back-forward-cache"]
        yield playwright.chromium.launch(
            executable_path=path,
            ignore_default_args=as_players_have_it,
            args=[f"--disable-features={','.join(UNWANTED_FEATURES)}"],
        )


@pytest.fixture
def open_browser(browser, live_server):
    """Opens a fresh browser profile. The test fails if any page logs an error."""
    players = []

    def open_one(size=(360, 740), reduced_motion="reduce", **options):
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            reduced_motion=reduced_motion,
            **{"base_url": live_server.url, **options},
        )
        players.append(Player(context.new_page()))
        return players[-1]

    yield open_one
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def player(open_browser):
    return open_browser()


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)


@pytest.fixture
def web(site):
    """The real server, which has streams. Ask for it before any browser, so that it ends last."""
    with site.web(workers=2) as server:
        yield server
