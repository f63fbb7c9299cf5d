import pytest
from playwright.sync_api import expect

from tests.browser.player import SIZES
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
ELEVEN = {
    "three melds": "2C 3C 4C 8D 8H 8S JH QH KH 6D 9S",
    "a row of seven": "2C 3C 4C 5C 8D 8H 8S TH JH QH KH",
    "no melds": "AC 3D 5H 7S 9C JD KH 2S 4C 6D 8H",
}
MEASURE = """() => {
  const root = document.documentElement;
  const targets = [...document.querySelectorAll("#play button:not(.dialog *), .bar > button")];
  const isReachable = (target) => {
    const { left, top, right, bottom } = target.getBoundingClientRect();
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left >= 0 && right <= innerWidth && bottom <= innerHeight && target.contains(hit);
  };
  const slots = [...document.querySelectorAll(".slot")].map((slot) => slot.getBoundingClientRect());
  return {
    scrolls: root.scrollWidth > innerWidth || root.scrollHeight > innerHeight,
    unreachable: targets.filter((target) => !isReachable(target)).map((target) => target.outerHTML),
    wideEnough: slots.filter(({ width }) => width >= 43.9).length,
  };
}"""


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


@pytest.mark.parametrize("cards", ELEVEN.values(), ids=ELEVEN)
def test_eleven_large_cards_fit_every_screen(player, cards):
    *dealt, drawn = cards.split()
    player.start(deal(" ".join(dealt), upcard=drawn))
    player.choose("card-size", "large")
    player.play("take")
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.page.evaluate(MEASURE) == {
            "scrolls": False,
            "unreachable": [],
            "wideEnough": 11,
        }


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
