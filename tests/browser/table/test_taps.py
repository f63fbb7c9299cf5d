"""A tap does one thing, and only the thing that it was aimed at."""

import time
from random import Random

import pytest
from playwright.sync_api import expect

from engine.loretta import Level, choose
from engine.moves import Kind
from engine.seats import Seat
from games.models import Game
from games.table.pov import pov_at, state_of
from tests.browser.finger import HOLD_EFFECTS, Finger
from tests.engine.positions import WORKED, deal

GIN = deal(you="3D 4D 5D 9C 9H 9S QC QH QS 8S", upcard="6D")
ONWARD = "#table [data-action=continue]"
DIALOGS = ["[popovertarget=menu].labelled", ".spread-pile", ".adds-up"]


@pytest.fixture
def player(open_browser):
    player = open_browser(has_touch=True, is_mobile=True)
    player.page.add_init_script(HOLD_EFFECTS)
    return player


@pytest.fixture
def finger(player):
    return Finger(player.page)


@pytest.mark.parametrize("opener", DIALOGS)
def test_a_tap_outside_a_dialog_only_closes_it(player, finger, opener):
    player.start(WORKED)
    player.play("take")
    finger.tap(opener)
    expect(player.page.locator(":popover-open")).to_have_count(1)
    finger.tap(".row:last-child .slot >> nth=0")
    expect(player.page.locator(":popover-open")).to_have_count(0)
    assert player.moves == ["take"]


def test_a_click_outside_a_dialog_only_closes_it(player):
    player.start(WORKED)
    player.play("take")
    player.page.click(".spread-pile")
    player.page.click("[value='discard QD']")
    player.tap("[value='discard KS']")
    assert player.moves[:2] == ["take", "discard KS"]


def test_each_double_tap_of_a_knock_acts_once(player, finger):
    player.start(WORKED)
    finger.double_tap("[value=take]")
    finger.double_tap("[value=knock]")
    expect(player.page.locator("[value=cancel]")).to_be_visible()
    finger.double_tap("[value='knock QD']")
    assert player.phase == "layoff"
    finger.double_tap(ONWARD)
    assert (player.phase, player.game.hand_number) == ("hand-over", 1)


def test_a_double_tap_on_the_last_page_makes_no_move_on_this_one(player, finger):
    player.start(WORKED)
    page, (x, y) = player.page, finger.point("[value=take]")
    table = page.url
    page.goto("/rules/")
    page.evaluate(f"addEventListener('click', () => location.assign('{table}'))")
    first = time.time()
    with page.expect_event("load"):
        page.touchscreen.tap(x, y)
    finger.tap_at((x, y), first + 0.1)
    assert player.moves == []


def test_quick_deliberate_taps_and_keys_all_count(player, finger):
    player.page.emulate_media(reduced_motion="no-preference")
    player.start(WORKED)
    for selector in ("[value=take]", "[value='discard QD']", "[value=stock]"):
        finger.tap(selector, pause=False)
    player.press("Enter")
    assert len(player.moves) == 8


@pytest.mark.parametrize("how", ["tap", "Space", "Enter", "Escape", "n"])
def test_skipping_an_effect_does_nothing_else(player, finger, how):
    player.page.emulate_media(reduced_motion="no-preference")
    player.start(GIN)
    player.play("take, knock 8S")
    expect(player.page.locator(".fireworks")).to_have_count(1)
    if how == "tap":
        finger.double_tap(ONWARD)
    else:
        player.page.keyboard.press(how)
        finger.rest()
    expect(player.page.locator(".effect, .htmx-request")).to_have_count(0)
    assert (player.phase, player.game.hand_number) == ("hand-over", 1)


def test_leaving_the_cover_by_a_double_tap_discards_nothing(player, finger):
    player.start(GIN)
    player.choose("full-screen", "off")
    player.play("take")
    finger.tap("#intermit")
    x, y = finger.point("#resume")
    finger.double_tap((x, y - 15))
    assert player.page.evaluate(
        f"document.elementFromPoint({x}, {y - 15}).closest('.slot') !== null"
    )
    assert player.moves == ["take"]


def test_after_gin_another_card_asks_first(player, finger):
    page = player.page
    player.start(GIN)
    player.play("take")
    finger.tap("[value=knock]")
    expect(page.locator(".leaves")).to_have_text(["count 8", "Gin"])
    finger.double_tap("[value='knock 3D']")
    expect(page.locator(".doubt")).to_contain_text("is not gin: it leaves 8")
    assert player.moves == ["take"]
    finger.tap(".doubt button")
    assert player.moves == ["take", "knock 3D"]


class ClumsyPlayer:
    """Plays as Standard would, and fumbles before or during every tap."""

    def __init__(self, player, finger, seed):
        self.player, self.finger, self.random = player, finger, Random(seed)
        self.aimed_at, self.effects = [], 0

    def play_hand(self):
        while self.player.phase in ("upcard", "draw", "discard"):
            move = choose(Level.STANDARD, pov_at(self.player.hand, Seat.FIRST).view())
            self.random.choice([self.miss_a_dialog, self.hide, self.slip, self.finger.rest])()
            if move.kind is Kind.KNOCK:
                self.finger.double_tap("[value=knock]")
            self.finger.double_tap(f"[value='{move}']", self.random.uniform(0.05, 0.4))
            self.aimed_at.append(str(move))
        if self.player.phase == "layoff":
            self.carry_on()
        assert self.player.phase == "hand-over"
        self.carry_on()

    def carry_on(self):
        revision = self.player.game.revision
        if self.player.page.locator(".effect").count():
            self.effects += 1
            self.finger.double_tap(ONWARD)
            assert self.player.game.revision == revision
        self.finger.double_tap(ONWARD)
        assert self.player.game.revision == revision + 1

    def miss_a_dialog(self):
        self.finger.double_tap(self.random.choice(DIALOGS))
        dialog = self.player.page.locator(":popover-open").bounding_box()
        buttons = self.player.page.locator("[name=move], .slot").count()
        points = [self.finger.point(f"[name=move], .slot >> nth={n}") for n in range(buttons)]
        outside = [(x, y) for x, y in points if y > dialog["y"] + dialog["height"] + 20]
        self.finger.double_tap(self.random.choice(outside or [(5, 700)]))

    def hide(self):
        self.finger.double_tap("#intermit")
        self.finger.double_tap("#resume")

    def slip(self):
        self.finger.drag(*(f".slot >> nth={n}" for n in self.random.sample(range(10), 2)))


def test_in_clumsy_play_every_stored_move_was_aimed_at(player, finger):
    player.page.emulate_media(reduced_motion="no-preference")
    player.start(level="expert")
    player.choose("full-screen", "off")
    clumsy = ClumsyPlayer(player, finger, seed=1)
    for _ in range(2):
        clumsy.play_hand()
    events = [
        event
        for hand in Game.objects.get().hands.order_by("number")
        for event in state_of(hand).table.history
    ]
    assert [str(event.move) for event in events if event.seat is Seat.FIRST] == clumsy.aimed_at
    assert (len(clumsy.aimed_at) > 15, clumsy.effects > 0) == (True, True)
