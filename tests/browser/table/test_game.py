import pytest
from playwright.sync_api import expect

from engine.seats import Seat
from tests.engine.positions import WORKED


@pytest.mark.quick
def test_a_whole_game_by_clicking(player):
    player.page.goto("/")
    player.page.get_by_label("Easy").check()
    player.page.get_by_role("button", name="Deal the cards").click()
    player.play_until("game-over")
    game = player.game
    assert max(game.score.points) >= 100
    totals = [str(game.score.tally(seat).total) for seat in Seat]
    expect(player.page.locator(".ending tfoot td")).to_have_text(totals)
    player.page.get_by_role("button", name="Play again").click()
    assert (player.game != game, player.game.solo.other.level) == (True, "easy")


def test_a_hand_without_javascript(open_browser):
    player = open_browser(java_script_enabled=False)
    player.start(WORKED)
    player.play("take, knock QD")
    player.tap("text=Lay off >> visible=true")
    expect(player.page.locator(".count-lines tfoot")).to_have_text("You score 23")


def test_key_u_undoes_and_back_shows_the_table_as_it_stands(player):
    player.start(WORKED)
    player.play("take")
    player.page.goto("/rules/")
    player.page.go_back()
    assert player.phase == "discard"
    player.press("u")
    assert player.phase == "upcard"


def test_a_double_tap_sends_one_move(player):
    player.start(WORKED)
    held = []
    player.page.route("**/games/*/", lambda route: held.append(route))
    player.page.dblclick("[value=take]")
    expect(player.page.locator(".is-sent")).to_have_count(1)
    player.changing_table(lambda: held[0].continue_())
    assert len(held) == 1


def test_a_failed_request_says_so_and_can_be_retried(player):
    player.start(WORKED)
    player.page.context.set_offline(True)
    player.page.click("[value=take]")
    expect(player.page.get_by_role("alert")).to_contain_text("No connection")
    player.page.context.set_offline(False)
    player.tap("#trouble button")
    assert player.phase == "discard"
    expect(player.page.locator("#trouble")).to_be_hidden()
    player.errors.clear()


def test_resigning_is_confirmed_from_the_menu(player):
    player.start(WORKED)
    player.menu("Resign this game")
    player.tap("[value=resign]")
    expect(player.page.locator("#headline")).to_have_text("You resigned")


def test_a_slow_request_says_so_and_can_be_sent_again(player):
    player.start(WORKED)
    player.page.route("**/games/*/", lambda route: None, times=1)
    player.page.click("[value=take]")
    expect(player.page.locator("#trouble")).to_contain_text("Still waiting")
    player.tap("#trouble button")
    expect(player.page.locator("#trouble")).to_be_hidden()
    assert player.moves == ["take"]
    player.errors.clear()


def test_tapping_the_count_adds_it_up(player):
    player.start(WORKED)
    player.page.get_by_role("button", name="Count 10").click()
    expect(player.page.get_by_role("dialog", name="Your count")).to_contain_text("Loose cards")


def test_without_javascript_back_after_a_hint_shows_the_table(open_browser):
    player = open_browser(java_script_enabled=False)
    player.start(WORKED)
    player.tap("[value=hint]")
    player.play("take")
    player.page.go_back()
    expect(player.page.locator("#table")).to_be_visible()
