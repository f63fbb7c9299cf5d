import json
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from games.friends.challenges import ticket_for
from games.models import Invitation
from tests.games.friends.pair import member
from tests.games.people.ratings.rated import player
from tests.visitor import PASSWORD


@pytest.fixture
def ann(db):
    return member("Ann")


@pytest.fixture
def bob(db):
    return member("Bob")


def button(visitor, name):
    return visitor.get(f"/players/{name}/").select_one("main a[href^='/challenges/']")["href"]


def challenge(visitor, name, **fields):
    return visitor.post(button(visitor, name), **fields)


def offer():
    return Invitation.objects.latest("expires_at").get_absolute_url()


def test_a_challenge_waits_on_the_home_page_and_leads_to_a_game(ann, bob):
    assert challenge(ann, "Bob", rated="on", pace="live").words("h1") == "Challenge sent to Bob"
    home = bob.get("/")
    assert "Ann challenges you: Live, to 100, rated" in home.words("main")
    assert "Ann challenges you to a rated game" in bob.get("/friends/").words("main")
    assert home.select(f"a[href='{offer()}']")
    assert "kept for another player" in member("Cy").post(offer()).words()
    assert bob.get(offer()).words("h1") == "Ann challenges you"
    bob.join(offer())
    assert (bob.game.rated, bob.game.pace) == (True, "live")


def test_it_can_be_declined(ann, bob):
    challenge(ann, "Bob")
    assert bob.post(offer(), do="cancel").words(".notice") == "You have declined."
    assert "withdrawn or declined" in ann.get(offer()).words()
    assert not bob.get("/").select(f"a[href='{offer()}']")


def test_two_players_have_one_open_between_them(ann, bob):
    challenge(ann, "Bob")
    challenge(ann, "Bob", pace="live")
    assert challenge(bob, "Ann").words("h1") == "Ann challenges you"
    assert Invitation.objects.count() == 1


def test_turning_them_off_declines_those_waiting_and_stops_an_old_button(ann, bob):
    old = button(ann, "Bob")
    ann.post(old)
    assert bob.post("/challenges/", challenges="off").words(".notice") == "Challenges are off."
    assert "Not taking challenges" in ann.get("/players/Bob/").words()
    assert ann.post(old).words("main p[role=alert]") == "Bob is not taking challenges."
    assert [each.is_open for each in Invitation.objects.all()] == [False]
    assert json.loads(bob.download("json"))["account"]["takes_challenges"] is False
    bob.post("/challenges/", challenges="on")
    assert ann.post(old).words("h1") == "Challenge sent to Bob"


def test_nobody_can_be_pestered(ann, bob, time_machine):
    for _ in range(3):
        challenge(ann, "Bob")
        bob.post(offer(), do="cancel")
    assert "challenged Bob 3 times in a day" in challenge(ann, "Bob").words(".notice")
    time_machine.move_to(timezone.now() + timedelta(days=1))
    assert challenge(ann, "Bob").words("h1") == "Challenge sent to Bob"


def test_only_so_many_may_wait_for_one_player(ann, bob, monkeypatch):
    monkeypatch.setattr("games.friends.challenges.MAX_WAITING_CHALLENGES", 1)
    challenge(member("Cy"), "Bob")
    assert "challenges waiting already" in challenge(ann, "Bob").words(".notice")


def test_a_button_works_for_a_day_and_only_for_whom_it_was_shown_to(ann, bob, time_machine):
    bob.post("/accounts/")
    url = reverse("challenge", args=[ticket_for(player("Ann"), player("Bob"))])
    assert ann.get(url).words("h1") == "Challenge Bob"
    assert member("Cy").client.post(url).status_code == 404
    time_machine.move_to(timezone.now() + timedelta(days=1, seconds=2))
    assert "over a day old" in ann.post(url).words()
    assert not Invitation.objects.exists()


def test_a_guest_is_asked_to_sign_in_and_nobody_challenges_themselves(ann, you):
    assert you.get("/players/Ann/").words("main a.gold") == "Sign in to challenge"
    assert not ann.get("/players/Ann/").select("a[href^='/challenges/']")


def test_it_is_in_the_download_and_goes_with_either_account(ann, bob):
    url = button(ann, "Bob")
    ann.post(url, rated="on")
    (sent,) = json.loads(ann.download("json"))["invitations"]
    assert (sent["to"], sent["rated"]) == ("Bob", True)
    bob.post("/accounts/delete/", password=PASSWORD)
    assert (Invitation.objects.count(), ann.client.post(url).status_code) == (0, 404)
