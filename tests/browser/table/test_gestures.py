"""A hold plays nothing. A card dragged to the pile is played if it may be, and else goes back."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.finger import Finger
from tests.browser.friends.test_friends import meet
from tests.browser.learn.test_lessons import begin
from tests.browser.table.test_own_order import cards, slot
from tests.engine.positions import WORKED, deal
from tests.games.friends.pair import dealt
from tests.games.learn.puzzles.solving import address, first

GIN = deal(you="3D 4D 5D 9C 9H 9S QC QH QS 8S", upcard="6D")
BIG_GIN = deal(you="3H 4H 5H 6H 9C 9D 9S KC KD KS", upcard="7H")


@pytest.fixture
def player(open_browser):
    return open_browser(has_touch=True, is_mobile=True)


@pytest.fixture
def finger(player):
    return Finger(player.page)


def is_target_shown(player):
    return player.style(".pile", "outlineStyle") != "none"


def play_by_drag(player, finger, card):
    finger.hold(finger.point(slot(card)), finger.point(".pile"))
    assert is_target_shown(player)
    player.changing_table(finger.let_go)


def goes_back(player, finger, card, target=".pile"):
    """Whether the drag sends nothing, and leaves the hand as it was."""
    page, sent = player.page, []
    before = cards(player), page.locator(f"{slot(card)} .card").get_attribute("style") or ""
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    finger.drag(slot(card), target)
    after = cards(player), page.locator(f"{slot(card)} .card").get_attribute("style")
    return after == before and not sent and not page.locator(".is-dragged, .is-dropped").count()


def test_a_hold_plays_nothing_and_a_slow_tap_plays(player, finger):
    player.start(WORKED)
    for move in ("take", "discard QD", "stock"):
        made = player.moves
        finger.press(f"[value='{move}']", seconds=1)
        assert player.moves == made
        finger.press(f"[value='{move}']", seconds=0.7)
        assert player.moves[len(made)] == move
    player.tap("[value=knock]")
    finger.press(".slot[name=move]", seconds=1)
    assert player.phase == "discard"


def test_a_hold_by_mouse_is_shown_and_can_go_on_to_the_pile(open_browser):
    player = open_browser((1440, 900))
    page, point = player.page, Finger(player.page).point
    player.start(WORKED)
    player.play("take")
    for to_the_pile in (False, True):
        page.mouse.move(*point(slot("QD")))
        page.mouse.down()
        expect(page.locator(".hold-note")).to_be_visible()
        expect(page.locator(".is-held [data-card=QD]")).to_be_visible()
        assert (is_target_shown(player), player.moves) == (True, ["take"])
        if not to_the_pile:
            page.wait_for_timeout(100)
            page.mouse.up()
    page.mouse.move(*point(".pile"), steps=10)
    player.changing_table(page.mouse.up)
    assert player.moves[:2] == ["take", "discard QD"]


@pytest.mark.parametrize("size", [(360, 740), (667, 320)], ids=["two rows", "one row"])
def test_only_a_legal_discard_stays_on_the_pile(player, finger, size):
    player.page.set_viewport_size({"width": size[0], "height": size[1]})
    player.start(WORKED)
    assert goes_back(player, finger, "QD")
    player.play("take")
    finger.hold(finger.point(slot("3D")), finger.point(".pile"))
    assert not is_target_shown(player)
    finger.let_go()
    assert goes_back(player, finger, "3D")
    assert goes_back(player, finger, "QD", ".her-cards")
    play_by_drag(player, finger, "QD")
    assert player.moves[:2] == ["take", "discard QD"]
    expect(player.page.locator(".sort")).to_be_hidden()


def test_in_knock_mode_it_goes_face_down_and_passing_up_gin_still_asks(player, finger):
    player.start(GIN)
    player.choose("confirm", "on")
    player.play("take")
    player.tap("[value=knock]")
    assert goes_back(player, finger, "9C")
    play_by_drag(player, finger, "3D")
    expect(player.page.locator(".doubt")).to_be_visible()
    assert goes_back(player, finger, "3D")
    play_by_drag(player, finger, "8S")
    assert player.moves == ["take", "knock 8S"]


def test_the_pile_comes_out_from_under_big_gin(player, finger):
    player.start(BIG_GIN, big_gin=True)
    player.play("take")
    finger.hold(finger.point(slot("KS")), finger.point(".pile"))
    expect(player.page.locator(".pile")).to_be_visible()
    expect(player.page.locator(".big-gin")).to_be_hidden()


def test_a_drop_that_does_not_arrive_goes_back_and_can_be_tried_again(player, finger):
    page = player.page
    player.start(WORKED)
    player.choose("confirm", "on")
    player.play("take")
    page.route("**/games/*/", lambda route: route.abort(), times=1)
    finger.drag(slot("QD"), ".pile")
    expect(page.locator("#trouble")).to_contain_text("No connection. Your game is safe.")
    expect(page.locator(".is-dropped")).to_have_count(0)
    player.tap("#trouble button")
    assert player.moves[:2] == ["take", "discard QD"]
    player.errors.clear()


def test_not_on_the_other_players_turn(player, finger, open_browser):
    with dealt(WORKED):
        meet(open_browser(), player)
    assert player.phase == "waiting"
    assert goes_back(player, finger, "KD")


def test_a_lesson_takes_it_as_it_would_a_tap(player, finger):
    begin(player, "draw-blind")
    player.play("stock")
    play_by_drag(player, finger, "AC")
    expect(player.page.locator(".advice")).to_contain_text("costs 10")
    play_by_drag(player, finger, "KD")
    assert "discard KD" in player.moves


def test_it_answers_a_puzzle_whose_cards_keep_their_places(player, finger):
    puzzle = first("throw", "discard")
    player.page.goto(address(puzzle))
    card = str(puzzle.answers[0].card)
    assert goes_back(player, finger, card, f".slot:not({slot(card)}) >> nth=0")
    play_by_drag(player, finger, card)
    expect(player.page.locator("#announcer")).to_contain_text("Right.")


def test_a_tap_on_a_notice_puts_it_away_and_reaches_no_pile(player, finger):
    page = player.page
    page.set_viewport_size({"width": 667, "height": 320})
    player.start(WORKED)
    page.locator("[name=revision]").evaluate("field => field.value = 999")
    player.tap("[value=pass]")
    notice, pile = (page.locator(part).bounding_box() for part in (".refusal", ".pile"))
    x, y = pile["x"] + 20, notice["y"] + 20
    assert pile["y"] < y < pile["y"] + pile["height"]
    player.forget_last_tap()
    finger.tap_at((x, y), time.time())
    assert (page.locator(".refusal").count(), player.moves) == (0, [])
