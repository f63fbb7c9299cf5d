import pytest
from playwright.sync_api import expect

from games.models import Player
from tests.engine.positions import WORKED, deal

# Each oscillator or burst of noise that starts is noted, and so is the last gain to the speakers.
LISTEN = """
window.heard = [];
for (const kind of [OscillatorNode, AudioBufferSourceNode]) {
  const start = kind.prototype.start;
  kind.prototype.start = function (...rest) { heard.push(kind.name); start.apply(this, rest); };
}
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (to) {
  if (to instanceof AudioDestinationNode) window.output = this;
  return connect.call(this, to);
};
"""


def card_width(player):
    return player.page.locator(".hand .card").first.bounding_box()["width"]


def test_card_size_applies_at_once_and_is_remembered(player):
    player.start(WORKED)
    medium = card_width(player)
    player.choose("card-size", "small")
    small = card_width(player)
    player.choose("card-size", "large")
    large = card_width(player)
    player.page.reload()
    assert small < medium < large == card_width(player)


@pytest.mark.parametrize("url", ["/watch/", "/deals/teaching/undercut/"])
def test_card_size_applies_in_the_viewer(player, url):
    player.page.goto(url)
    widths = []
    for size in ("small", "medium", "large"):
        player.choose("card-size", size)
        widths.append(float(player.style(".viewer-piles [data-zone=stock]", "width")[:-2]))
        widths.append(float(player.style(".spread .card", "width")[:-2]))
    assert all(smaller < larger for smaller, larger in zip(widths, widths[2:], strict=False))


def test_an_old_tab_saves_only_the_setting_that_it_changes(player):
    player.start(WORKED)
    old_tab = player.page.context.new_page()
    old_tab.goto(player.page.url)
    player.choose("speed", "fast")
    with old_tab.expect_response("**/settings/"):
        old_tab.get_by_role("button", name="Sound").click()
    assert Player.objects.get().settings == {"speed": "fast", "sound": "on"}


@pytest.mark.parametrize("recovery", ["try again", "reload"])
def test_a_setting_made_offline_is_not_lost(player, recovery):
    page = player.page
    player.start(WORKED)
    page.route("**/settings/", lambda route: route.abort(), times=1)
    player.menu("Table settings")
    page.get_by_label("Fast").check()
    expect(page.locator("#trouble")).to_contain_text("will be saved")
    with page.expect_response("**/settings/"):
        page.reload() if recovery == "reload" else page.click("#trouble button")
    expect(page.locator("html")).to_have_attribute("data-speed", "fast")
    expect(page.locator("#trouble")).to_be_hidden()
    assert Player.objects.get().settings == {"speed": "fast"}
    player.errors.clear()


def test_the_company_keeps_its_faces_under_classic(player):
    player.page.goto("/company/")
    player.choose("classic", "on")
    assert player.style(".cast .plain", "display") == "none"
    assert player.style(".cast .company", "display") != "none"


def test_four_color_suits(player):
    def colours():
        return {player.style(f".hand .suit-{suit}", "color") for suit in "CDHS"}

    player.start(WORKED)
    assert len(colours()) == 2
    player.choose("four-color", "on")
    assert len(colours()) == 4


def test_the_classic_button_swaps_the_faces(player):
    player.start(WORKED)
    assert player.style(".hand .plain", "display") == "none"
    with player.page.expect_response("**/settings/"):
        player.page.get_by_role("button", name="Classic").click()
    assert player.style(".hand .company", "display") == "none"
    player.page.reload()
    expect(player.page.get_by_role("button", name="Classic")).to_have_attribute(
        "aria-pressed", "true"
    )
    assert player.style(".hand .plain", "display") != "none"


def test_loose_cards_by_suit(player):
    player.start(deal(you="KC 2H 5S 9D 3C 7H JS AD 4D 8S"))
    first = player.page.locator(".hand .card").first
    expect(first).to_have_attribute("data-card", "AD")
    player.choose("loose-order", "suit")
    expect(first).to_have_attribute("data-card", "3C")


def test_confirming_discards_takes_two_taps(player):
    player.start(WORKED)
    player.choose("confirm", "on")
    player.play("take")
    revision = player.game.revision
    player.page.click("[value='discard 4H']")
    player.page.click("[value='discard QD']")
    expect(player.page.locator(".prompt")).to_contain_text("queen of diamonds again")
    player.tap("[value='discard QD']")
    assert player.game.revision == revision + 1
    assert player.game.hands.get().moves.get(number=2).text == "discard QD"


def test_shortcuts_can_be_turned_off(player):
    player.start(WORKED)
    player.choose("shortcuts", "off")
    player.page.keyboard.press("p")
    player.choose("shortcuts", "on")
    player.press("t")
    assert [move.text for move in player.game.hands.get().moves.all()] == ["take"]


def test_speed_changes_the_pace(open_browser):
    player = open_browser(reduced_motion="no-preference")
    player.page.add_init_script(
        "const play = Animation.prototype.play;"
        "Animation.prototype.play = function () {"
        "  window.lasted = this.effect.getTiming().duration; play.call(this); };"
    )
    player.start(WORKED)
    durations = []
    for speed in ("slow", "normal", "fast"):
        player.choose("speed", speed)
        player.play("take")
        durations.append(player.page.evaluate("lasted"))
        player.press("u")
    assert durations == sorted(set(durations), reverse=True)


def test_sound_is_off_until_the_speaker_is_pressed_and_follows_the_volume(player):
    page = player.page
    page.add_init_script(LISTEN)
    player.start(WORKED)
    player.play("take")
    player.press("u")
    assert page.evaluate("heard") == []

    page.get_by_role("button", name="Sound").click()
    player.choose("volume", "50")
    page.evaluate("heard.length = 0")
    player.play("take")
    assert page.evaluate("[heard, output.gain.value]") == [["AudioBufferSourceNode"], 0.25]
    page.keyboard.press("Backquote")
    assert page.evaluate("output.gain.value") == 0
    page.keyboard.press("Backquote")

    page.get_by_role("button", name="Sound").click()
    page.evaluate("heard.length = 0")
    player.press("u")
    assert page.evaluate("heard") == []
