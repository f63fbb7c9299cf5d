"""Nothing is cut off, covered or too small to tap, on any screen from 320x568 up."""

import pytest

from engine.coach.hint import Hint
from engine.moves import TAKE
from tests.browser.checks import SIZES, faults
from tests.engine.positions import WORKED, deal
from tests.games.study.review.blunder import DEAL, MOVES

ELEVEN = {
    "three melds": "2C 3C 4C 8D 8H 8S JH QH KH 6D 9S",
    "a row of seven in three groups": "3D 4D 5D 9C 9H 9S QC QH QS 8S 6D",
    "no melds": "AC 3D 5H 7S 9C JD KH 2S 4C 6D 8H",
}
UNDER_THE_HINT = """() => {
  const boxes = (parts) => [...document.querySelectorAll(parts)].map((part) => {
    return { name: part.className || part.textContent, ...part.getBoundingClientRect().toJSON() };
  });
  const overlap = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]) > 1;
  const hint = boxes(".advice, .advice > *");
  const isUnder = (part) =>
    hint.some((box) => overlap(part, box, "left", "right") && overlap(part, box, "top", "bottom"));
  return boxes(".stack > *, .slot, .controls .button").filter(isUnder).map(({ name }) => name);
}"""


@pytest.mark.parametrize("cards", ELEVEN.values(), ids=ELEVEN)
def test_eleven_large_cards(player, cards):
    *dealt, drawn = cards.split()
    player.start(deal(" ".join(dealt), upcard=drawn))
    player.choose("card-size", "large")
    assert faults(player) == []
    player.play("take")
    assert faults(player) == []


def test_the_fullest_table_through_a_whole_hand(player):
    dealt = deal("2C 3C 4C 8D 8H 8S JH QH KH 4D", "5C 6C TH 6D 6H QS AS AD AH KC", "TS", "6S 2D KS")
    player.start(
        dealt, oklahoma=True, big_gin=True, target=250, first_points=188, second_points=188
    )
    player.choose("own-order", "on")
    player.play("take, discard 4D")
    assert faults(player) == []
    player.press("u")
    player.press("u")
    player.play("pass")
    while player.phase != "hand-over":
        assert faults(player) == []
        player.step()
    assert faults(player) == []


def test_a_doubled_undercut_with_layoffs_and_the_ending(player):
    dealt = deal("2C 3C 4C 8D 8H 8S JH QH KH 4D", "5C 6C TH 6D 6H 6S AS AD AH 2D", "TS", "KS")
    player.start(dealt, oklahoma=True, second_points=90)
    player.play("pass, stock, knock KS")
    player.step()
    assert player.page.locator(".count-lines tr").count() == 8
    assert faults(player) == []
    player.step()
    assert (player.phase, faults(player)) == ("game-over", [])


def test_a_teaching_deal_with_its_lesson(player):
    player.page.goto("/deals/teaching/oklahoma-spade/")
    player.page.get_by_role("button", name="Play this deal").click()
    player.play("take, discard 7D, stock")
    assert faults(player) == []


@pytest.mark.parametrize("is_taught", [False, True], ids=["a game", "a teaching deal"])
def test_the_longest_hint_leaves_the_piles_and_your_cards_in_sight(player, is_taught, monkeypatch):
    page, advice = player.page, Hint(TAKE, "a reason " * 16, None)
    monkeypatch.setattr("games.table.services.hint", lambda view, sight: advice)
    if is_taught:
        page.goto("/deals/teaching/oklahoma-spade/")
        page.get_by_role("button", name="Play this deal").click()
    else:
        player.start(WORKED)
    player.tap("[value=hint]")
    covered = []
    for width, height in [*SIZES, (667, 320), (360, 680), (900, 600)]:
        page.set_viewport_size({"width": width, "height": height})
        covered += [f"{width}x{height}: {part}" for part in page.evaluate(UNDER_THE_HINT)]
    assert covered == []


def test_watch_shows_both_hands_and_pause_without_scrolling(player):
    player.page.goto("/watch/?deal=abc&step=9")
    player.page.click("#autoplay")
    player.choose("card-size", "large")
    assert faults(player, ".viewer-cloth") == []


def test_review_and_a_second_try(player):
    player.start(DEAL)
    player.play(MOVES)
    player.page.get_by_role("link", name="Review").click()
    player.page.wait_for_selector(".why")
    assert faults(player, ".viewer-cloth", scroll=True) == []
    player.page.locator(".verdict").get_by_role("link", name="Try it again").click()
    player.page.wait_for_selector(".picks")
    assert faults(player, ".viewer-cloth", scroll=True) == []


def test_deal_the_cards_is_above_the_fold_and_the_fan_is_not_skewed(player):
    player.page.goto("/")
    assert faults(player, "#new-game") == []
    turned = "all => all.filter((part) => getComputedStyle(part).rotate !== 'none').length"
    assert player.page.locator(".fan .card *").evaluate_all(turned) == 0
