import pytest
from playwright.sync_api import expect

from games.seeds import seeds
from tests.browser.test_settings import LISTEN
from tests.engine.positions import WORKED, deal

GIN = deal(you="3H 4H 5H 6H 9C 9D 9S KC KD 2S", upcard="KS")


@pytest.fixture
def player(open_browser):
    return open_browser(reduced_motion="no-preference")


def test_a_knock_brings_the_staff_down_twice_and_a_tap_skips_it(player):
    player.start(WORKED)
    player.choose("speed", "slow")
    player.play("take, knock QD")
    assert (
        player.page.locator(".herald .staff").evaluate("staff => staff.getAnimations().length") == 2
    )
    player.page.mouse.click(180, 400)
    assert player.page.locator(".effect").count() == 0


def test_gin_brings_fireworks_and_a_fanfare(player):
    player.page.add_init_script(LISTEN)
    player.start(GIN)
    player.page.get_by_role("button", name="Sound").click()
    player.play("take, knock 2S")
    expect(player.page.locator(".fireworks")).to_have_text("Gin!")
    expect(player.page.locator(".fireworks")).to_have_count(0)
    assert player.page.evaluate("heard").count("OscillatorNode") > 10


def test_an_undercut_unfurls_the_defenders_banner_once_it_is_counted(player):
    player.start(seeds()["undercut"].state.deal)
    player.play("take, knock KC")
    assert player.page.locator(".banner").count() == 0
    player.tap("[data-action=continue]")
    expect(player.page.locator(".banner .who")).to_have_text("Loretta")


def test_her_draw_and_her_discard_are_two_beats(player):
    player.start(WORKED)
    player.choose("speed", "slow")
    player.play("take, discard QD")
    delay = "card => card.getAnimations()[0].effect.getTiming().delay"
    draw, discard = player.page.evaluate(
        f"['.ghost', '.pile .card:last-child'].map(css => document.querySelector(css)).map({delay})"
    )
    assert 0 < draw < discard


@pytest.mark.parametrize("quiet", ["classic", "reduced motion"])
def test_no_pageantry(player, quiet):
    player.start(GIN)
    if quiet == "classic":
        player.choose("classic", "on")
    else:
        player.page.emulate_media(reduced_motion="reduce")
    player.play("take, knock 2S")
    assert player.page.locator(".effect").count() == 0


def test_the_company_plays_by_itself_until_paused(player):
    page = player.page
    page.goto("/watch/")
    expect(page.locator("#viewer")).not_to_have_attribute("data-step", "0")
    page.get_by_role("button", name="Pause").click()
    expect(page.locator("#autoplay")).to_have_text("Play")
    page.keyboard.press("End")
    expect(page.get_by_label("Next move")).to_be_disabled()
