"""Two browsers at one table. With `web` they use the real server, and so its streams."""

import re
from urllib.parse import urlsplit

import pytest
from django.db.models import F
from playwright.sync_api import expect

from games.friends import heartbeat
from games.models import Game
from tests.browser.checks import faults, violations
from tests.browser.table.test_effects import NOTE_ANIMATIONS, delays
from tests.browser.table.test_settings import LISTEN
from tests.engine.positions import WORKED
from tests.games.friends.pair import Friend, dealt
from tests.services.servers import wait_until
from tests.visitor import PASSWORD

PATIENTLY = {"timeout": 30_000}


def meet(ann, bob, pace="relaxed"):
    ann.page.goto("/")
    ann.page.get_by_role("link", name="Play a friend").click()
    ann.page.fill("[name=name]", "Ann")
    ann.page.check(f"[name=pace][value={pace}]")
    ann.page.click("[data-action=continue]")
    bob.page.goto(ann.page.get_attribute("[data-invite]", "data-invite"))
    bob.page.fill("[name=name]", "Bob")
    bob.page.click("[data-action=continue]")
    for player in (ann, bob):
        expect(player.page.locator("#table")).to_be_visible(**PATIENTLY)
    return ann, bob


@pytest.fixture
def at_the_worked_deal(open_browser):
    """Under WSGI, where the pages poll. It is Ann's turn."""

    def seat(pace="relaxed", **options):
        with dealt(WORKED):
            return meet(open_browser(), open_browser(**options), pace)

    return seat


def whose_move(people):
    """Waits, touching neither page, until one of them has something to press."""
    for _ in range(1500):
        for player in people:
            if player.phase not in ("waiting", "game-over"):
                return player
        if {player.phase for player in people} == {"game-over"}:
            return None
        people[0].page.wait_for_timeout(20)
    raise TimeoutError("Neither page was told that it is its turn.")


def play(people, steps):
    for _ in range(steps):
        player = whose_move(people)
        if player is None:
            return
        # The first player throws away her best card, which keeps the game short.
        if player is people[0] and player.phase == "discard":
            player.tap(".slot[name=move] >> nth=0")
        else:
            player.step()


def end_turn_of(player, people):
    while whose_move(people) is not player:
        play(people, 1)
    while player.phase in ("upcard", "draw", "discard"):
        player.step()


def test_a_game_outlasts_a_reload_a_lost_connection_a_restart_and_sign_up(site, web, open_browser):
    ann, bob = people = meet(open_browser(base_url=web.url), open_browser(base_url=web.url))
    play(people, 5)
    ann.page.reload()
    play(people, 3)

    end_turn_of(ann, people)
    ann.page.context.set_offline(True)
    ann.page.evaluate("dispatchEvent(new Event('online'))")
    end_turn_of(bob, people)
    expect(ann.page.locator("#trouble")).to_contain_text("No connection", **PATIENTLY)
    ann.page.context.set_offline(False)
    expect(ann.page.locator("#trouble")).to_be_hidden(**PATIENTLY)
    play(people, 3)

    web.kill()
    web.start()
    play(people, 4)

    table = bob.page.url
    bob.menu("Carry on elsewhere")
    bob.page.locator("main a[href*=signup]").click()
    for name, value in {"username": "Robert", "password1": PASSWORD, "password2": PASSWORD}.items():
        bob.page.fill(f"[name={name}]", value)
    bob.page.locator("main .gold").first.click()
    bob.page.locator(".waiting").wait_for()
    bob.page.goto(table)
    expect(ann.page.locator("#presence")).to_have_text("RobertHere", **PATIENTLY)

    # The next hand that scores ends the game. The service tests play a whole one.
    site.python("Game.objects.update(first_points=99, second_points=99)")
    play(people, 2000)
    headlines = [player.page.inner_text("#headline") for player in people]
    assert headlines.count("The game is yours") == 1
    ann.page.click("#rematch button")
    bob.page.get_by_role("button", name="Accept").click()
    expect(ann.page.locator(".hand")).to_be_visible(**PATIENTLY)
    for player in people:
        player.errors[:] = [error for error in player.errors if not re.search("net::|htmx:", error)]


def test_a_move_comes_by_the_stream_and_a_hidden_tab_lets_go_of_it(web, open_browser):
    people = meet(open_browser(base_url=web.url), open_browser(base_url=web.url))
    mover = whose_move(people)
    (other,) = set(people) - {mover}
    # With its timers stopped the page cannot poll, so only the stream can tell it.
    other.page.add_init_script("window.setTimeout = (action, ms) => ms || queueMicrotask(action)")
    with other.page.expect_request("**/news/*") as stream:
        other.page.reload()
    mover.play("pass")
    expect(other.page.locator("#table")).to_have_attribute("data-phase", "upcard", **PATIENTLY)

    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    other.play("pass")
    with other.page.expect_event("requestfailed", lambda request: request == stream.value):
        other.page.evaluate(hide, True)
    expect(mover.page.locator("#presence small")).to_have_text("Guest, away", **PATIENTLY)
    mover.play("stock")
    other.page.evaluate(hide, False)
    expect(other.page.locator(".her-cards .card")).to_have_count(11, **PATIENTLY)
    expect(mover.page.locator("#presence small")).to_have_text("Guest, here", **PATIENTLY)


def test_the_others_moves_keep_your_order_your_focus_and_your_open_dialog(at_the_worked_deal):
    ann, bob = at_the_worked_deal()
    bob.page.locator(".slot").first.focus()
    card = bob.page.locator(".slot .card").first.get_attribute("data-card")
    bob.page.keyboard.press("Shift+ArrowRight")
    ann.play("take")
    expect(bob.page.locator("#announcer")).to_contain_text("Ann took the three", **PATIENTLY)
    expect(bob.page.locator(".slot").nth(1)).to_be_focused()
    assert bob.page.locator(".slot .card").nth(1).get_attribute("data-card") == card
    bob.page.click(".spread-pile")
    ann.play("discard QD")
    expect(bob.page.locator("#spread")).to_contain_text("Q♦", **PATIENTLY)
    expect(bob.page.locator("#spread")).to_be_visible()


def test_your_turn_is_in_the_title_but_never_under_the_cover(at_the_worked_deal):
    ann, bob = at_the_worked_deal()
    expect(ann.page).to_have_title(re.compile("^Your turn · Against Bob"))
    bob.page.keyboard.press("Backquote")
    disguise = bob.page.title()
    ann.play("pass")
    expect(ann.page).to_have_title(re.compile("^Against Bob"))
    expect(bob.page.locator("#table")).to_have_attribute("data-phase", "upcard", **PATIENTLY)
    assert bob.page.title() == disguise
    bob.page.keyboard.press("Backquote")
    expect(bob.page).to_have_title(re.compile("^Your turn · Against Ann"))


def test_a_phrase_is_shown_and_said_and_leaves_knock_mode_alone(at_the_worked_deal):
    ann, bob = at_the_worked_deal()
    ann.play("take")
    ann.tap("[value=knock]")
    bob.page.keyboard.press("y")
    bob.page.get_by_role("button", name="Good luck!").click()
    expect(ann.page.locator("#heard")).to_contain_text("Good luck!", **PATIENTLY)
    expect(ann.page.locator("#announcer")).to_have_text("Bob says: Good luck!")
    ann.tap("[value='knock QD']")


def test_calling_time(at_the_worked_deal):
    ann, bob = at_the_worked_deal("live")
    game = Game.objects.get()
    Game.objects.update(turn_began=game.turn_began.replace(year=2000))
    bob.page.get_by_role("button", name="Call time").click()
    expect(ann.page.locator("#turn")).to_contain_text("Time called: move or it ends", **PATIENTLY)
    wait_until(lambda: Game.objects.get().caller_seen_at, "the caller's page to keep in touch")
    Game.objects.update(time_called_at=game.turn_began.replace(year=2000))
    wait_until(lambda: Game.objects.update(served_until=F("caller_seen_at")) and _is_over(), "it")
    for player in (ann, bob):
        expect(player.page.locator("#headline")).to_have_text("No result", **PATIENTLY)


def _is_over():
    heartbeat.beat()
    return Game.objects.get().finished_at


def test_a_clock_that_starts_while_you_are_elsewhere_comes_into_sight(at_the_worked_deal):
    ann, bob = at_the_worked_deal("live")
    bob.page.goto("/rules/")
    clock = bob.page.locator("#clocks a")
    expect(clock).to_be_hidden()
    bob.page.mouse.wheel(0, 2000)
    ann.play("pass")
    expect(clock).to_contain_text(re.compile(r"Your turn\s+Against Ann\s+0:5"), **PATIENTLY)
    expect(clock).to_be_in_viewport()
    assert violations(bob.page) == []
    bob.page.goto("/")
    bob.page.locator("form[action='/'] [data-action=continue]").click()
    expect(bob.page.locator("#table")).to_be_visible()
    assert faults(bob) == []
    clock.click()
    expect(bob.page.locator("#turn")).to_contain_text("Your turn")


def test_without_scripts_the_waiting_player_can_refresh(at_the_worked_deal):
    ann, bob = at_the_worked_deal(java_script_enabled=False)
    expect(ann.page.get_by_role("link", name="Refresh")).to_have_count(0)
    ann.play("pass")
    bob.page.get_by_role("link", name="Refresh").click()
    bob.page.click("[value=take]")
    expect(ann.page.locator(".her-cards .card")).to_have_count(11, **PATIENTLY)


@pytest.fixture
def opposite_a_long_name(open_browser):
    """One browser, in the second seat, and a host who moves through the forms alone."""

    def seat(*scripts, reduced_motion="reduce", **fields):
        ann, bob = Friend(), open_browser(reduced_motion=reduced_motion)
        for script in scripts:
            bob.page.add_init_script(script)
        link = ann.invite(name="Wilhelmina Woolworth", **fields)
        bob.page.goto(urlsplit(link).path)
        assert violations(bob.page) == []
        with dealt(WORKED):
            bob.page.click("[data-action=continue]")
            expect(bob.page.locator("#table")).to_be_visible()
        ann.sit(ann.get(link))
        return ann, bob

    return seat


def test_the_others_draw_and_discard_each_move_once_and_then_your_turn_chimes(opposite_a_long_name):
    ann, bob = opposite_a_long_name(NOTE_ANIMATIONS, LISTEN, reduced_motion="no-preference")
    bob.page.get_by_role("button", name="Sound").click()
    ann.play("take")
    expect(bob.page.locator(".her-cards .card")).to_have_count(11, **PATIENTLY)
    assert delays(bob, ".ghost") == [0]
    bob.page.evaluate("heard.length = 0")
    ann.play("discard QD")
    expect(bob.page.locator("#table")).to_have_attribute("data-phase", "draw", **PATIENTLY)
    assert (delays(bob, ".ghost"), delays(bob, ".pile [data-card=QD]")) == ([0], [0])
    # One tone for the discard, and two for the chime.
    wait_until(lambda: bob.page.evaluate("heard").count("OscillatorNode") == 3, "the chime")


def test_every_screen_has_room_for_the_name_the_clock_and_the_call(opposite_a_long_name):
    ann, bob = opposite_a_long_name(pace="live", oklahoma="on", big_gin="on")
    ann.play("take")
    Game.objects.update(turn_began=ann.game.turn_began.replace(year=2000))
    expect(bob.page.get_by_role("button", name="Call time")).to_be_visible(**PATIENTLY)
    assert (faults(bob), violations(bob.page)) == ([], [])
    # The count names its players in full, and scrolls if the longest names need it to.
    ann.game.chairs.filter(seat=0).update(guest_name="Wilhelmina")
    ann.play("knock QD")
    expect(bob.page.locator("#headline")).to_be_visible(**PATIENTLY)
    bob.tap("[data-action=continue]")
    ann.carry_on()
    ann.carry_on()
    expect(bob.page.locator("#turn")).to_contain_text("New hand", **PATIENTLY)
    assert faults(bob) == [], faults(bob)
