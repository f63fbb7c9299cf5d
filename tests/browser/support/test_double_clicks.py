"""Two real presses, the second made while the answer to the first is still on its way."""

from threading import Event

import pytest
from playwright.sync_api import expect

from games.models import Game, User
from games.support import idempotency
from tests.engine.positions import WORKED
from tests.visitor import PASSWORD


@pytest.fixture(params=[True, False], ids=["scripts", "no scripts"])
def has_scripts(request):
    return request.param


@pytest.fixture
def player(has_scripts, open_browser):
    return open_browser(java_script_enabled=has_scripts)


@pytest.fixture
def press_twice(player, has_scripts, monkeypatch):
    """The first answer is held until after the second press. With no scripts, a reload follows."""
    keep_answer, page = idempotency._keep_answer, player.page

    def press(button):
        arrived, released, kept = Event(), Event(), Event()

        def keep_late(*arguments):
            arrived.set()
            released.wait(20)
            keep_answer(*arguments)
            kept.set()

        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        with monkeypatch.context() as slow, page.expect_event("load"):
            slow.setattr(idempotency, "_keep_answer", keep_late)
            page.mouse.click(*middle)
            assert arrived.wait(20)
            page.mouse.click(*middle)
            if not has_scripts:
                expect(page.locator("h1")).to_have_text("Sent already")
            released.set()
            assert kept.wait(20)
        if not has_scripts:
            page.reload()
            assert "409 (Conflict)" in player.errors.pop()

    return press


def fill_in_sign_up(page):
    page.goto("/accounts/signup/")
    page.fill("[name=username]", "Ann")
    page.fill("[name=password1]", PASSWORD)
    page.fill("[name=password2]", PASSWORD)
    return page.get_by_role("button", name="Sign up")


def test_deal_then_sign_up_change_password_and_delete(player, press_twice):
    page, new = player.page, "quite another phrase"
    page.goto("/")
    press_twice(page.get_by_role("button", name="Deal the cards"))
    assert player.game == Game.objects.get()

    press_twice(fill_in_sign_up(page))
    expect(page.locator("main > .notice")).to_have_count(1)
    expect(page.get_by_role("button", name="Resume")).to_be_visible()

    page.goto("/accounts/password/change/")
    for name, value in {"oldpassword": PASSWORD, "password1": new, "password2": new}.items():
        page.fill(f"[name={name}]", value)
    press_twice(page.get_by_role("button", name="Change password"))
    expect(page.locator(".notice")).to_contain_text(["changed"])

    page.goto("/accounts/delete/")
    page.fill("[name=password]", new)
    press_twice(page.get_by_role("button", name="Delete everything"))
    expect(page.locator(".notice")).to_have_text("Your account and all its games are deleted.")
    assert not User.objects.exists()


def test_replay_in_a_tab_opened_before_sign_up(open_browser):
    player = open_browser()
    player.start(WORKED)
    original, tab = player.game, player.page.context.new_page()
    fill_in_sign_up(tab).click()
    expect(tab.get_by_role("button", name="Resume")).to_be_visible()
    player.menu("Replay this deal")
    player.forget_last_tap()
    player.page.get_by_role("button", name="Replay, and mark it assisted").click()
    expect(player.page.locator(".stakes")).to_contain_text("Practice")
    assert player.game != original
