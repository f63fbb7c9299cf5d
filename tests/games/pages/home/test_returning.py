"""Home offers a returning player another game, and people to play."""

import pytest

from games.models import Game, Player
from tests.games.friends.pair import Friend, meet, member, under_way

pytestmark = pytest.mark.usefixtures("db")


def test_the_usual_terms_are_named_and_folded_away_and_the_rules_are_a_link(you):
    you.start(level="expert", target=150, oklahoma="on")
    page = you.get("/")
    assert page.words(".usual") == "Against Loretta at Expert, to 150, Oklahoma"
    assert not page.select("#new-game details[open], .in-short")
    assert page.select("#new-game a[href='/rules/']")
    assert you.post("/", target="99").select("#new-game details[open] .notice")


def test_a_seek_is_taken_from_home():
    ann, bob = member("Ann"), member("Bob")
    ann.start()
    bob.post("/lobby/")
    seek = ann.get("/").select_one(".to-play [name=seek]")
    assert ann.post(seek.find_parent("form")["action"], seek=seek["value"]).select("#table")
    assert Game.objects.filter(kind="friend").count() == 1


def test_the_last_opponent_is_challenged_from_home():
    ann, _ = under_way(member("Ann"), member("Bob"))
    ann.send(do="resign")
    (challenge,) = ann.get("/").select(".to-play li .button")
    assert ann.get(challenge["href"]).words("h1") == "Challenge Bob"


def test_a_guest_is_met_again_by_a_rematch_once_the_game_is_over():
    ann, _ = under_way(member("Ann"))
    assert not ann.get("/").select(".to-play li")
    ann.send(do="resign")
    page = ann.get("/")
    assert page.words(".to-play .who") == "Bob (guest) Your last opponent"
    assert "Rematch" in ann.get(page.select_one(".to-play li .button")["href"]).words("#rematch")


def test_a_face_is_picked_once():
    ann = Friend()
    assert ann.get("/friends/").select(".own-face[open]")
    ann.invite(face="JC")
    page = ann.get("/friends/")
    assert not page.select(".own-face[open]")
    assert page.select_one("[name=face][checked]")["value"] == "JC"
    meet(ann)
    assert ann.game.seats[0].face == "JC"


def test_a_face_that_stands_in_for_yours_does_not_replace_it():
    ann, bob = member("Ann"), member("Bob")
    bob.invite(face="JC")
    link = ann.invite(face="JC")
    offered = bob.get(link).select_one("[name=face][checked]")["value"]
    bob.join(link, face=offered)
    assert bob.game.seats[1].face == offered != "JC"
    assert Player.objects.get(user__username="Bob").face == "JC"


def test_a_guests_face_comes_with_them_to_an_account():
    member("Ann")
    guest = Friend()
    guest.invite(face="KD")
    guest.sign_in("Ann")
    assert Player.objects.get().face == "KD"
    assert '"face": "KD"' in guest.download("json")
