"""Web push, against a stand-in service that decrypts what it gets."""

import json
from datetime import timedelta
from unittest.mock import patch

import pytest
from django.test import Client
from django.utils import timezone
from django.utils.http import urlsafe_base64_decode
from py_vapid import Vapid

from games import jobs
from games.models import Notice, PushSubscription
from games.people.notices import push, subscriptions
from tests.games.friends.pair import Friend, meet, member
from tests.games.people.notices.told import shown
from tests.games.test_races import at_once


def subscribe(visitor, service, browser="phone"):
    assert visitor.client.post("/notices/push/", service.subscription(browser)).status_code == 204


@pytest.fixture
def bob(service):
    """A guest whose phone takes pushes, and whose turn it has just become."""
    ann, bob = meet()
    subscribe(bob, service)
    ann.play("pass")
    return bob


def test_a_closed_browser_is_told_once_and_never_by_the_move(bob, service, deliver_after):
    assert service.received == []
    deliver_after(seconds=4)
    deliver_after(days=1)
    ((browser, message, headers),) = service.received
    assert (browser, message["text"]) == ("phone", "Your turn against Ann (guest)")
    assert message["address"] == bob.game.get_absolute_url()
    assert int(headers["ttl"]) == push.MAX_KEPT_SECONDS
    assert shown(bob) == []


def test_it_is_signed_for_that_service_with_the_key_that_pages_give(bob, service, deliver_after):
    deliver_after(seconds=4)
    header = service.received[0].headers["authorization"]
    claims = json.loads(urlsafe_base64_decode(header.split(".")[1]))
    assert Vapid.verify(header)
    assert claims["aud"] == service.url
    assert header.endswith("k=" + bob.get("/").select_one("#bell")["data-push-key"])


@pytest.mark.parametrize(
    "first",
    [
        shown,
        lambda bob: shown(bob, "covered"),
        lambda bob: bob.reload(),
        lambda bob: bob.get("/notices/"),
        lambda bob: bob.post("/notices/settings/", topics=["turn"], channels=["page"]),
        lambda bob: bob.post("/notices/settings/", topics=["end"], channels=["push"]),
        lambda bob: bob.client.post("/notices/push/", {"do": "stop"}),
    ],
)
def test_what_was_seen_covered_or_turned_off_is_not_pushed(bob, service, deliver_after, first):
    first(bob)
    deliver_after(seconds=4)
    assert service.received == []


def test_a_failure_is_tried_again_until_it_is_taken(bob, service, deliver_after):
    service.status = 503
    deliver_after(seconds=4)
    deliver_after(seconds=10)
    assert len(service.received) == 1
    service.status = 201
    deliver_after(seconds=10)
    deliver_after(hours=5)
    assert len(service.received) == 2


def test_a_worker_that_dies_while_sending_loses_nothing(bob, service, deliver_after):
    with patch.object(push, "send", side_effect=SystemExit), pytest.raises(SystemExit):
        deliver_after(seconds=4)
    deliver_after(seconds=20)
    assert len(service.received) == 1


def test_a_redirect_is_not_followed_and_the_tries_end(bob, service, deliver_after):
    service.status = 307
    for _ in range(9):
        deliver_after(hours=4)
    assert len(service.received) == 6


@pytest.mark.parametrize("status", [404, 410])
def test_a_dead_subscription_is_dropped(bob, service, deliver_after, status):
    service.status = status
    deliver_after(seconds=4)
    assert not PushSubscription.objects.exists()


def test_a_changed_subscription_is_followed(bob, service, deliver_after):
    renewal = {"old": f"{service.url}/phone", **service.subscription("renewed")}
    Client(enforce_csrf_checks=True).post("/notices/push/renew/", renewal)
    deliver_after(seconds=4)
    assert [each.browser for each in service.received] == ["renewed"]


def test_it_follows_a_guest_and_signing_out_ends_only_that_browsers(bob, service):
    subscribe(member("Robert"), service, "desk")
    bob.sign_in("Robert")
    assert len(json.loads(bob.download("json"))["subscriptions"]) == 2
    bob.post("/accounts/logout/")
    assert [each.endpoint for each in PushSubscription.objects.all()] == [f"{service.url}/desk"]


def test_a_players_oldest_browser_makes_way(service, monkeypatch):
    monkeypatch.setattr(subscriptions, "MAX_BROWSERS", 2)
    member("Ann")
    for name in "abc":
        browser = Friend()
        browser.sign_in("Ann")
        subscribe(browser, service, name)
    assert sorted(each.endpoint[-1] for each in PushSubscription.objects.all()) == ["b", "c"]


@pytest.mark.parametrize(
    ("endpoint", "is_called"),
    [
        ("https://fcm.googleapis.com/fcm/send/a", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example/a", False),
        ("https://notfcm.googleapis.com/a", False),
        ("https://other.example\\@fcm.googleapis.com/a", False),
        ("https://other.example/.fcm.googleapis.com", False),
    ],
)
def test_only_the_known_services_may_be_called(endpoint, is_called):
    assert push.is_push_service(endpoint) == is_called


@pytest.mark.parametrize("spoilt", ["endpoint", "p256dh", "auth"])
def test_an_unsound_subscription_is_refused(you, service, spoilt):
    page = you.post("/notices/push/", **service.subscription("phone") | {spoilt: "AAAA"})
    assert "push service is not one that we know" in page.words("main")
    assert not PushSubscription.objects.exists()


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_workers_at_once_push_it_once(bob, service):
    Notice.objects.exclude(due_at=None).update(due_at=timezone.now() - timedelta(seconds=1))
    at_once(4, jobs.deliver_notices)
    assert len(service.received) == 1
