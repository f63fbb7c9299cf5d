"""Every route, as a guest, a stranger and the owner. A route missing from ACCESS fails here."""

import re
from datetime import timedelta

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from games.clubs import events, members
from games.deals.links import pointer_to
from games.deals.records import pack
from games.models import Game, Player, Share
from games.players.challenges import ticket_for
from games.table_settings.options import OPTIONS
from tests.engine.positions import WORKED_HAND
from tests.games.clubs.club import account, enrol, open_event, score
from tests.games.daily.field import finish
from tests.games.friends.pair import Friend
from tests.games.puzzles.solving import retry_the_first_move
from tests.visitor import Visitor

# What a GET gives a guest, a signed-in stranger and the owner. For a route that only takes
# a POST, what the POST gives.
PUBLIC, PRIVATE, PRIVATE_POST = (200, 200, 200), (404, 404, 200), (404, 404, 302)
SIGNED_IN, SIGNED_OUT, ELSEWHERE = (302, 200, 200), (200, 302, 302), (302, 302, 302)
ACCESS = {
    PUBLIC: """home rules fair company intermission manifest table-settings watch healthz daily
        leaderboard calendar day ranked-hand history stats examples open-deal opened-deal seed
        linked-deal shared-deal export friends invitation stop-mails ratings player
        learn first-lesson lesson clubs join-club
        puzzles puzzle day-puzzle puzzle-record my-mistakes
        account_inactive account_email_verification_sent account_confirm_email
        account_reset_password account_reset_password_done account_reset_password_from_key
        account_reset_password_from_key_done""",
    PRIVATE: """table details past-game hand game-review review try-again par my-mistake
        club club-csv club-members club-member remove-member hand-over manage-club leave-club
        close-club events new-event event change-event end-event event-csv event-hand event-par""",
    PRIVATE_POST: "replay share across rematch replace-link let-back",
    (204, 204, 204): "news",
    (200, 200, 302): "day-par",
    (302, 404, 200): "challenge",
    SIGNED_IN: """account delete-account account_logout account_reauthenticate account_email
        account_change_password""",
    SIGNED_OUT: "account_login account_signup",
    ELSEWHERE: """todays-puzzle
        review-latest anyone mails take-challenges account_set_password
        account_confirm_login_code account_request_reauthentication_code
        account_confirm_reauthentication_code""",
}
EXPECTED = {name: statuses for statuses, names in ACCESS.items() for name in names.split()}
FIELDS = """tap move do
    revision level target oklahoma seat record play revoke step page day board deal
    rules period kind result unassisted choice held listed next login username email password
    password1 password2 oldpassword action_add action_send say away name face pace mails rated
    hands opens closes zone token theme knocking tries"""
AWKWARD = ["", "\0", "-1", "9" * 5000, "²", "knock QD", "hint", "week", "0001-01-01", "9999-12-31"]
JUNK = st.dictionaries(
    st.sampled_from([*FIELDS.split(), *OPTIONS]),
    st.text(max_size=30) | st.sampled_from([*AWKWARD, "//x", "%s{}<b>", WORKED_HAND[:200]]),
    min_size=12,
)


def routes(patterns=None, prefix=""):
    """Each route's name, and the names of its arguments."""
    for entry in patterns or get_resolver().url_patterns:
        route = prefix + str(entry.pattern)
        if not isinstance(entry, URLResolver):
            yield entry.name, re.findall(r"<(?:\w+:)?(\w+)>", route)
        elif entry.app_name != "admin":
            yield from routes(entry.url_patterns, route)


def among_friends(owner):
    """For the routes that need a finished game between people, or somebody's open invitation."""
    host = Friend()
    owner.sit(owner.post(host.invite()))
    owner.send(do="resign")
    table = {"game_id": owner.game.pk}
    return {"across": table, "rematch": table, "invitation": {"token": host.invite().split("/")[4]}}


def in_a_club(owner):
    """Its organiser, with an event that a member has played and one that nobody has begun."""
    club = members.found(owner, "Thursday Knockers")
    enrol(club, "Di")
    played = open_event(club)
    score(played, "Di", 5, 0, 0)
    events.close_now(club.memberships.get(player=owner), played)
    member = {"player_id": account("Di").pk}
    apart = dict.fromkeys(["club-member", "remove-member", "hand-over", "let-back"], member)
    apart |= {name: {"event_id": played.pk, **member} for name in ("event-hand", "event-par")}
    apart["join-club"] = {"token": members.found(account("Di"), "Another").token}
    return {"club_id": club.pk, "event_id": open_event(club).pk}, apart


@pytest.fixture
def world(you, stranger, time_machine, monkeypatch):
    """The three visitors, and an address for every route that leads to the owner's things."""
    monkeypatch.setattr("games.contests.services.play_par", lambda contest: [0] * contest.length)
    you.sign_up("Ann")
    ranked = finish("Ann", 5)
    time_machine.move_to(timezone.now() + timedelta(days=2))
    hand, guest = you.finish_worked_hand(), Visitor()
    guest.start()
    retry_the_first_move(hand)
    stranger.sign_up("Bo")
    values = {
        "game_id": hand.game_id, "number": 1, "step": 0, "on": ranked.day_id, "kind": "draws",
        "player_id": ranked.player_id, "token": Share.objects.create(hand=hand).token,
        "code": pack(you.sitting().state), "slug": "undercut", "extension": "csv",
        "pointer": pointer_to(hand), "key": "stale", "uidb36": "1", "ticket": "any",
    }  # fmt: skip
    apart = among_friends(you) | {
        "par": {"game_id": ranked.game_id},
        "player": {"name": "Ann"},
        "challenge": {"ticket": ticket_for(*Player.objects.exclude(user=None).order_by("pk"))},
    }
    of_the_club, apart_in_the_club = in_a_club(ranked.player)
    values, apart = values | of_the_club, apart | apart_in_the_club
    urls = [
        (name, reverse(name, kwargs={key: (values | apart.get(name, {}))[key] for key in keys}))
        for name, keys in routes()
    ]
    return [guest.client, stranger.client, you.client], urls


def status_of(client, url):
    status = client.get(url).status_code
    return client.post(url).status_code if status == 405 else status


def test_every_route_gives_each_visitor_what_is_theirs(world):
    clients, urls = world
    assert {name for name, _ in urls} == set(EXPECTED)
    found = [(name, tuple(status_of(client, url) for client in clients)) for name, url in urls]
    assert found == [(name, EXPECTED[name]) for name, _ in urls]


def test_only_the_owner_can_post_to_a_game(world):
    (guest, stranger, _), urls = world
    before = list(Game.objects.values()), Share.objects.count()
    data = {"revision": Game.objects.get(your_points=23).revision, "do": "continue", "revoke": ""}
    for name, url in urls:
        if EXPECTED[name] in (PRIVATE, PRIVATE_POST):
            assert {client.post(url, data).status_code for client in (guest, stranger)} <= {
                404,
                405,
            }
    assert (list(Game.objects.values()), Share.objects.count()) == before


def test_every_route_has_a_strict_policy_and_wants_a_csrf_token(world):
    client = Client(enforce_csrf_checks=True)
    for _, url in world[1]:
        response = client.post(url)
        assert response.status_code == 403
        assert "default-src 'self'" in response["Content-Security-Policy"]
        assert "unsafe" not in response["Content-Security-Policy"]


def test_the_admin_is_for_staff(world):
    for client in world[0]:
        assert (
            client.get("/admin/games/game/", follow=True).request["PATH_INFO"]
            != "/admin/games/game/"
        )


# An example is a hundred requests, far too slow to shrink.
@settings(max_examples=12, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(junk=JUNK, who=st.sampled_from([0, 2]))
def test_junk_in_any_form_is_never_a_fault(world, junk, who):
    clients, urls = world
    revision = Game.objects.get(your_points=23).revision
    client = Client()
    for _, url in urls:
        # Afresh each time, since one of the routes signs out.
        client.cookies["sessionid"] = clients[who].cookies["sessionid"].value
        with transaction.atomic():
            assert client.get(url, junk).status_code < 500
            assert client.post(url, {**junk, "revision": revision}).status_code < 500
            transaction.set_rollback(True)
