import pytest
from playwright.sync_api import expect

from games.study.deals.teaching import teaching_deals
from tests.browser.finger import HOLD_EFFECTS
from tests.browser.table.test_settings import LISTEN
from tests.engine.positions import WORKED, deal
from tests.services.servers import wait_until

GIN = deal(you="3H 4H 5H 6H 9C 9D 9S KC KD 2S", upcard="KS")


# Notes each animation as it starts, since it may be over before a test could look.
NOTE_ANIMATIONS = """{
  window.started = [];
  const play = Animation.prototype.play;
  Animation.prototype.play = function () {
    started.push([this.effect.target, this.effect.getTiming().delay]);
    play.call(this);
  };
}"""


@pytest.fixture
def player(open_browser):
    player = open_browser(reduced_motion="no-preference")
    player.page.add_init_script(NOTE_ANIMATIONS + HOLD_EFFECTS)
    return player


def delays(player, selector):
    matching = "css => started.filter(([target]) => target?.matches(css)).map(([, delay]) => delay)"
    return player.page.evaluate(matching, selector)


def test_a_knock_brings_the_staff_down_twice_and_a_tap_skips_it(player):
    player.start(WORKED)
    player.play("take, knock QD")
    assert len(delays(player, ".staff")) == 2
    player.page.mouse.click(180, 400)
    assert player.page.locator(".effect").count() == 0


def test_gin_brings_fireworks_and_a_fanfare(player):
    player.page.add_init_script(LISTEN)
    player.start(GIN)
    player.page.get_by_role("button", name="Sound").click()
    player.play("take, knock 2S")
    expect(player.page.locator(".fireworks")).to_have_text("Gin!")
    wait_until(lambda: player.page.evaluate("heard").count("OscillatorNode") > 10, "the fanfare")
    player.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    expect(player.page.locator(".fireworks")).to_have_count(0)


def test_an_undercut_unfurls_the_defenders_banner_once_it_is_counted(player):
    player.start(teaching_deals()["undercut"].state.deal)
    player.play("take, knock KC")
    assert player.page.locator(".banner").count() == 0
    player.page.keyboard.press("Escape")
    player.tap("[data-action=continue]")
    expect(player.page.locator(".banner .who")).to_have_text("Loretta")


def test_her_draw_and_her_discard_are_two_beats(player):
    player.start(WORKED)
    player.play("take, discard QD")
    draw, discard = delays(player, ".ghost")[-1], delays(player, ".pile .card:last-child")[-1]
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
