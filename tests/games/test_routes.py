"""Every route, as a guest, a stranger and the owner. A route missing from ACCESS fails here."""

import re

import pytest
from django.db import transaction
from django.test import Client
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from games.models import Game, Share
from tests.engine.positions import WORKED_HAND
from tests.games.every_route import FIELDS, populate
from tests.visitor import SESSION_COOKIE

pytestmark = pytest.mark.postgres
# What a GET gives a guest, a signed-in stranger and the owner. For a route that only takes
# a POST, what the POST gives.
PUBLIC, PRIVATE, PRIVATE_POST = (200, 200, 200), (404, 404, 200), (404, 404, 302)
SIGNED_IN, SIGNED_OUT, ELSEWHERE = (302, 200, 200), (200, 302, 302), (302, 302, 302)
ACCESS = {
    PUBLIC: """home rules fair company intermission manifest table-settings watch healthz daily
        leaderboard calendar day ranked-hand history stats examples open-deal opened-deal seed
        linked-deal shared-deal export friends invitation stop-mails you ratings player
        learn first-lesson lesson clubs join-club
        puzzles puzzle day-puzzle puzzle-record my-mistakes
        prepared-export clocks lobby players notices notice-settings check-notices service-worker
        elsewhere arrive privacy terms contact robots sitemap favicon touch-icon report blocks
        tournaments
        account_inactive account_email_verification_sent account_confirm_email
        account_reset_password account_reset_password_done account_reset_password_from_key
        account_reset_password_from_key_done""",
    PRIVATE: """table details past-game hand game-review review try-again par my-mistake
        club club-csv club-members club-member remove-member hand-over manage-club leave-club
        close-club events new-event event change-event end-event event-csv event-hand event-par
        club-note club-tournaments new-tournament season season-csv tournament tournament-tables
        watch-table ruling crosstable big-screen tournament-csv tournament-calendar
        manage-tournament change-tournament""",
    PRIVATE_POST: "replay share across rematch replace-link let-back deputy",
    (204, 204, 204): "news",
    (404, 404, 404): "metrics",
    (200, 200, 302): "day-par",
    (409, 409, 409): "subscribe renew-subscription",
    (302, 404, 200): "challenge",
    (302, 403, 403): "new-public-tournament",
    SIGNED_IN: """account delete-account account_logout account_reauthenticate account_email
        account_change_password change-name""",
    SIGNED_OUT: "account_login account_signup",
    ELSEWHERE: """todays-puzzle next-game
        review-latest anyone mails take-challenges account_set_password
        account_confirm_login_code account_request_reauthentication_code
        account_confirm_reauthentication_code""",
}
EXPECTED = {name: statuses for statuses, names in ACCESS.items() for name in names.split()}
AWKWARD = ["", "\0", "-1", "9" * 5000, "²", "knock QD", "hint", "week", "0001-01-01", "9999-12-31"]
JUNK = st.dictionaries(
    st.sampled_from(FIELDS),
    st.text(max_size=30) | st.sampled_from([*AWKWARD, "//x", "%s{}<b>", WORKED_HAND[:200]]),
    min_size=12,
)


@pytest.fixture
def world(db, time_machine, monkeypatch):
    monkeypatch.setattr("games.contests.services.play_par", lambda contest: [0] * contest.length)
    return populate(time_machine.move_to)


def status_of(client, url):
    status = client.get(url).status_code
    return client.post(url).status_code if status == 405 else status


def test_every_route_gives_each_visitor_what_is_theirs(world):
    clients, urls = world
    assert {name for name, _ in urls} == set(EXPECTED)
    found = [(name, tuple(status_of(client, url) for client in clients)) for name, url in urls]
    assert found == [(name, EXPECTED[name]) for name, _ in urls]


def test_no_route_is_indexed_unless_it_is_in_the_sitemap(world):
    (guest, _, owner), urls = world
    listed = re.findall("<loc>http://testserver(.+)</loc>", guest.get("/sitemap.xml").text)
    for name, url in urls:
        response = owner.get(url)
        assert (response.get("X-Robots-Tag") == "noindex") == (url not in listed), name
        if url in listed:
            assert EXPECTED[name] == PUBLIC
        elif not response.streaming and b"<html" in response.content:
            assert b'<meta name="robots" content="noindex">' in response.content, name
            assert b'rel="canonical"' not in response.content


def test_only_the_owner_can_post_to_a_game(world):
    (guest, stranger, _), urls = world
    before = list(Game.objects.values()), Share.objects.count()
    data = {"revision": Game.objects.get(first_points=23).revision, "do": "continue", "revoke": ""}
    for name, url in urls:
        if EXPECTED[name] in (PRIVATE, PRIVATE_POST):
            assert {client.post(url, data).status_code for client in (guest, stranger)} <= {
                404,
                405,
            }
    assert (list(Game.objects.values()), Share.objects.count()) == before


def test_every_route_has_a_strict_policy_and_wants_a_csrf_token(world):
    client = Client(enforce_csrf_checks=True)
    for name, url in world[1]:
        response = client.post(url)
        # A mail provider has only the link's token, and the service worker its old subscription.
        assert response.status_code == {"stop-mails": 302, "renew-subscription": 409}.get(name, 403)
        assert "default-src 'self'" in response["Content-Security-Policy"]
        assert "unsafe" not in response["Content-Security-Policy"]


@pytest.mark.parametrize("digits", [18, 19])
def test_a_huge_number_in_any_address_is_refused(world, digits):
    clients, urls = world
    for _, url in urls:
        for number in re.finditer(r"(?<=/)\d+(?=/)", url):
            huge = url[: number.start()] + "9" * digits + url[number.end() :]
            assert clients[2].get(huge, follow=True).status_code in (404, 405, 409), huge
            assert clients[2].post(huge).status_code < 500, huge


def test_the_admin_is_for_staff(world):
    for client in world[0]:
        assert (
            client.get("/admin/games/game/", follow=True).request["PATH_INFO"]
            != "/admin/games/game/"
        )


# An example is a hundred requests, far too slow to shrink.
@pytest.mark.slow
@settings(max_examples=12, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(junk=JUNK, who=st.sampled_from([0, 2]))
def test_junk_in_any_form_is_never_a_fault(world, junk, who):
    clients, urls = world
    revision = Game.objects.get(first_points=23).revision
    client = Client()
    for _, url in urls:
        # Afresh each time, since one of the routes signs out.
        client.cookies[SESSION_COOKIE] = clients[who].cookies[SESSION_COOKIE].value
        with transaction.atomic():
            assert client.get(url, junk).status_code < 500
            assert client.post(url, {**junk, "revision": revision}).status_code < 500
            transaction.set_rollback(True)
