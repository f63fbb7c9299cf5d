from datetime import timedelta
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from games.models import Attempt, Player
from tests.games.contests.daily.field import finish


@pytest.fixture(autouse=True)
def _easy_par(monkeypatch):
    monkeypatch.setattr("games.contests.services.play_par", lambda day: [0] * 5)


@pytest.fixture
def finisher(open_browser):
    """A guest on the smallest phone, with a result in a wide field."""
    player = open_browser(size=(320, 568))
    player.start()
    attempt = finish("Ann", -90)
    guest = Player.objects.get(user=None)
    Attempt.objects.update(player=guest, ranked=False)
    attempt.game.chairs.filter(seat=0).update(player=guest)
    for index in range(10):
        finish(f"Player {index}", 60 - index)
    player.page.clock.install()
    player.page.goto("/daily/")
    return player


def test_a_leaderboard_left_open_keeps_the_focus_and_notices_the_close(player, time_machine):
    time_machine.move_to("2026-03-04 14:00Z")
    for index in range(26):
        finish(f"Player {index}", index)
    page = player.page
    page.clock.install()
    page.goto("/daily/leaderboard/")
    page.focus("[rel=next]")
    time_machine.shift(timedelta(days=1))
    page.clock.fast_forward(15_000)
    expect(page.locator("#board-state")).to_contain_text("Final.")
    expect(page.locator("[rel=next]")).to_be_focused()


def test_a_name_keeps_the_focus_as_the_leaderboard_moves_it(player):
    finish("Ann", 5)
    page = player.page
    page.clock.install()
    page.goto("/daily/leaderboard/")
    name = page.get_by_role("link", name="Ann")
    name.focus()
    finish("Bob", 50)
    page.clock.fast_forward(15_000)
    expect(page.locator("#board")).to_contain_text("Bob")
    expect(name).to_be_focused()


def test_a_result_follows_the_field_and_keeps_the_focus(finisher):
    page = finisher.page
    page.focus("#share-copy")
    finish("Cy", 10)
    page.clock.fast_forward(30_000)
    expect(page.locator(".tiles")).to_contain_text("12th of 12")
    expect(page.locator("#share-copy")).to_be_focused()


def test_the_field_charts_labels_do_not_collide(finisher):
    boxes = [label.bounding_box() for label in finisher.page.locator(".plot [y='100%']").all()]
    assert len(boxes) > 2
    assert all(left["x"] + left["width"] < right["x"] for left, right in pairwise(boxes))


@pytest.mark.parametrize(
    ("start", "shown"),
    [
        ("/daily/", "Thursday 5 March"),
        ("/daily/2026-03-05/", "Thursday 5 March"),
        ("/puzzles/day/", "5 March 2026"),
    ],
)
def test_a_first_visit_never_draws_the_sites_date(open_browser, time_machine, start, shown):
    time_machine.move_to("2026-03-04 20:00Z")
    player, drawn = open_browser(timezone_id="Pacific/Auckland"), []
    page = player.page
    page.expose_function("drawn", drawn.append)
    page.add_init_script(
        "addEventListener('DOMContentLoaded', () => drawn(document.body.innerText))"
    )
    page.goto(start)
    expect(page.locator("main")).to_contain_text(shown)
    assert all(shown in text for text in drawn if text)
    # A dated link is refused at first, since its date has not begun in the site's zone.
    assert [error for error in player.errors if "404" in error] == player.errors
    player.errors.clear()


def test_a_page_left_open_past_midnight_offers_the_new_day(open_browser, time_machine):
    time_machine.move_to("2026-03-05 07:58Z")
    page = open_browser(timezone_id="America/Los_Angeles").page
    page.clock.install()
    page.goto("/daily/")
    expect(page.locator("[data-day]")).to_have_attribute("data-day", "2026-03-04")
    time_machine.shift(180)
    page.clock.fast_forward(180_000)
    expect(page.locator("[data-day]")).to_have_attribute("data-day", "2026-03-05")


def test_home_left_open_past_midnight_offers_the_new_day(open_browser, time_machine):
    time_machine.move_to("2026-03-05 07:58Z")
    player = open_browser(timezone_id="America/Los_Angeles")
    player.page.clock.install()
    player.start()
    player.page.goto("/")
    expect(player.page.locator(".waiting .sign")).to_have_text("4")
    time_machine.shift(180)
    player.page.clock.fast_forward(180_000)
    expect(player.page.locator(".waiting .sign")).to_have_text("5")
