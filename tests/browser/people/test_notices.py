"""Notices and the lobby in real browsers: over a stream, and through the service worker."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games import jobs
from games.models import Notice
from tests.browser.checks import violations
from tests.browser.friends.test_friends import PATIENTLY, meet
from tests.engine.positions import WORKED
from tests.games.friends.pair import dealt
from tests.push_service import PushService
from tests.services.servers import wait_until
from tests.visitor import PASSWORD

# Chromium would ask its maker's push service for a subscription, so it is handed the stand-in's.
SUBSCRIBE = """PushManager.prototype.subscribe = async () => {
  const { endpoint, ...keys } = %s;
  return { toJSON: () => ({ endpoint, keys }) };
};"""
SHOWN = """async () => {
  const shown = await (await navigator.serviceWorker.ready).getNotifications();
  return shown.map(({ body, data }) => [body, data]);
}"""
# No test can press the system's notification, so the worker is given the event, and a window.
TAP = """async () => {
  const [notification] = await registration.getNotifications();
  return new Promise((resolve) => {
    clients.openWindow = resolve;
    const tap = Object.assign(new Event("notificationclick"), { notification, waitUntil() {} });
    dispatchEvent(tap);
  });
}"""


def sign_up(player, name):
    player.page.goto("/accounts/signup/")
    for field, value in {"username": name, "password1": PASSWORD, "password2": PASSWORD}.items():
        player.page.fill(f"[name={field}]", value)
    player.page.locator("main .gold").first.click()
    player.page.goto("/lobby/")
    return player.page


def test_a_seek_appears_is_taken_and_calls_its_owner_from_another_game(web, open_browser):
    ann, bob = (sign_up(open_browser(base_url=web.url), name) for name in ("Ann", "Bob"))
    streams = []
    ann.check("[name=pace][value=live]")
    ann.click("#new-seek [data-action=continue]")
    expect(bob.locator(".seeks")).to_contain_text("Ann", timeout=15_000)
    assert violations(bob) == []
    ann.on("request", lambda request: "/news/" in request.url and streams.append(request))
    ann.get_by_role("button", name="Play Loretta meanwhile").click()
    expect(ann.locator("#table")).to_be_visible(**PATIENTLY)
    bob.click("[name=seek]")
    expect(ann.locator("#toast")).to_have_text("Bob has taken your seek", **PATIENTLY)
    expect(ann.locator("[data-notices]")).to_have_attribute("data-notices", "1")
    assert (ann.title().startswith("(1) "), len(streams)) == (True, 1)
    assert not ann.locator("#toast a").count()
    ann.click("#clocks a")
    expect(ann.locator("#presence")).to_contain_text("Bob")


@pytest.fixture
def pushed(open_browser, live_server, settings):
    """Bob allows pushes and leaves, and Ann moves. Gives him, his table, and a way to deliver."""
    with PushService() as service, dealt(WORKED):
        settings.PUSH_STAND_IN = service.url
        ann, bob = open_browser(), open_browser(permissions=["notifications"])
        bob.page.add_init_script(SUBSCRIBE % json.dumps(service.subscription("bob")))
        meet(ann, bob)
        table = bob.game.get_absolute_url()
        bob.page.goto("/notices/settings/")
        bob.page.click("[data-push] button")
        expect(bob.page.locator("[data-push]")).to_contain_text("will be told", **PATIENTLY)
        bob.page.goto("about:blank")
        ann.play("pass")
        Notice.objects.exclude(due_at=None).update(due_at=timezone.now() - timedelta(seconds=1))
        jobs.deliver_notices()
        (push,) = service.received

    def deliver():
        tools = bob.page.context.new_cdp_session(bob.page)
        tools.send("ServiceWorker.enable")
        message = {"registrationId": "0", "data": json.dumps(push.message)}
        tools.send("ServiceWorker.deliverPushMessage", {"origin": live_server.url, **message})

    return bob, table, deliver


def test_a_push_is_shown_with_no_page_open_and_a_tap_opens_the_table(pushed):
    bob, table, deliver = pushed
    deliver()
    bob.page.goto("/rules/")
    wait_until(lambda: bob.page.evaluate(SHOWN), "the notification", 20)
    assert bob.page.evaluate(SHOWN) == [["Your turn against Ann (guest)", table]]
    assert bob.page.context.service_workers[0].evaluate(TAP) == table


def test_nothing_shows_under_the_intermission(pushed):
    bob, _, deliver = pushed
    bob.page.goto("/rules/")
    bob.page.keyboard.press("Backquote")
    deliver()
    bob.page.wait_for_timeout(1500)
    assert bob.page.evaluate(SHOWN) == []
    assert "(1)" not in bob.page.title()
