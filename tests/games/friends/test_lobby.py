"""Seeks, Play anyone, and finding a player by name."""

import json
from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from games import jobs
from games.friends import lobby
from games.management.audit import all_faults
from games.models import Game, Invitation, Player
from tests.games.friends.pair import Friend, meet, member
from tests.games.people.accounts.test_other_tabs import tab_of, together
from tests.games.people.notices.told import listed


def seeks(visitor):
    return [button["value"] for button in visitor.get("/lobby/").select("button[name=seek]")]


def take(visitor):
    visitor.seat = 1
    return visitor.sit(visitor.post("/lobby/", seek=seeks(visitor)[0]))


def later(time_machine, **delay):
    time_machine.move_to(timezone.now() + timedelta(**delay))


def test_a_seek_is_posted_taken_days_later_and_its_owner_called(time_machine):
    ann, bob = member("Ann"), member("Bob")
    ann.post("/lobby/", hands=3, oklahoma="on")
    later(time_machine, hours=71)
    assert "Ann Relaxed, 3 hands, Oklahoma" in bob.get("/lobby/").words(".seeks")
    take(bob)
    assert (bob.game.pace, bob.game.length, bob.game.oklahoma) == ("relaxed", 3, True)
    assert (listed(ann), seeks(member("Cy"))) == (["Bob has taken your seek"], [])


def test_a_guest_can_look_but_is_asked_to_sign_in():
    member("Ann").post("/lobby/")
    guest, token = Friend(), Invitation.objects.get().token
    assert "Ann" in guest.get("/lobby/").words(".seeks")
    for url in ("/lobby/", "/friends/anyone/"):
        assert guest.client.post(url, {"seek": token}).url.startswith("/accounts/login/")
    assert guest.client.post(f"/friends/{token}/").url == "/lobby/"
    assert not Game.objects.exists()


@pytest.mark.parametrize("how", ["withdrawn", "lapsed", "taken"])
def test_a_seek_that_has_gone_says_so(how, time_machine):
    ann, bob = member("Ann"), member("Bob")
    ann.post("/lobby/")
    (token,) = seeks(bob)
    if how == "withdrawn":
        ann.post(f"/friends/{token}/", do="cancel")
    elif how == "lapsed":
        later(time_machine, hours=73)
    else:
        take(member("Cy"))
    assert "That seek has just been taken, or withdrawn." in bob.post("/lobby/", seek=token).words()
    assert seeks(bob) == []


def test_seeks_are_limited_and_a_repeat_is_the_same_seek():
    ann = member("Ann")
    for hands in ("", "", 1, 3):
        ann.post("/lobby/", hands=hands)
    assert "You have 3 seeks up" in ann.post("/lobby/", hands=5).words("main")
    assert "your own" in ann.post("/lobby/", seek=Invitation.objects.first().token).words("main")
    assert [each["is_seek"] for each in json.loads(ann.download("json"))["invitations"]] == [
        True
    ] * 3


def test_a_live_seek_stays_up_only_while_some_page_is_open(time_machine):
    ann, bob = member("Ann"), member("Bob")
    ann.post("/lobby/", pace="live")
    assert ann.start().select("#clocks[data-seeking]")
    for _ in range(3):
        later(time_machine, seconds=60)
        ann.get("/friends/clocks/")
    assert len(seeks(bob)) == 1
    later(time_machine, seconds=91)
    assert seeks(bob) == []


@pytest.mark.parametrize("comes", [True, False])
def test_a_live_seeks_owner_has_half_a_minute_to_come_and_loses_nothing(comes, time_machine):
    ann, bob = member("Ann"), member("Bob")
    ann.post("/lobby/", pace="live", rated="on")
    take(bob)
    later(time_machine, seconds=25)
    if comes:
        ann.get(bob.game.get_absolute_url())
    later(time_machine, seconds=10)
    jobs.sweep()
    bob.reload()
    assert (bob.game.has_no_result, bob.game.winner) == (not comes, None)
    assert ("did not come" in bob.page.words("#table")) != comes
    assert list(all_faults()) == []


def test_play_anyone_takes_a_seek_that_fits_or_posts_one():
    ann, bob, cy = member("Ann"), member("Bob"), member("Cy")
    ann.post("/friends/anyone/", face="JD")
    assert "Your seek is up" in bob.post("/friends/anyone/", hands=1).words()
    cy.sit(cy.post("/friends/anyone/", face="JD"))
    assert [(str(chair), chair.face) for chair in cy.game.seats] == [("Ann", "JD"), ("Cy", "QH")]
    assert (cy.game.pace, cy.game.length) == ("live", None)
    assert cy.client.post("/friends/anyone/").url == cy.game.get_absolute_url()


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_two_who_take_one_seek_get_one_game_and_one_message():
    member("Ann").post("/lobby/")
    tabs, data = (
        [tab_of(member(name)) for name in ("Bob", "Cy")],
        {"seek": Invitation.objects.get().token},
    )
    answers = together(*(partial(tab.post, "/lobby/", data) for tab in tabs))
    assert sorted(b"just been taken" in answer.content for answer in answers) == [False, True]
    assert Game.objects.count() == 1


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_nobody_is_seated_at_two_live_tables_by_a_crowd():
    ann = member("Ann")
    for hands in (1, 3):
        ann.post("/lobby/", pace="live", hands=hands)
    takers = zip((member("Bob"), member("Cy")), Invitation.objects.all(), strict=True)
    together(*(partial(tab_of(one).post, "/lobby/", {"seek": seek.token}) for one, seek in takers))
    assert Game.objects.count() == 1


def test_the_lobby_takes_the_same_queries_however_full(monkeypatch):
    monkeypatch.setattr(lobby, "MAX_LISTED", 4)
    ann = member("Ann")
    ann.post("/lobby/")
    member("First").post("/lobby/")
    few = ann.queries_for("/lobby/")
    for number in range(5):
        member(f"Player {number}").post("/lobby/")
    assert (ann.queries_for("/lobby/"), len(seeks(ann))) == (few, 4)


def test_search_goes_by_the_start_of_a_name_and_skips_the_unlisted():
    for name in ("Zoë", "Zorro", "Zoltan", "Enzo"):
        member(name).post("/notices/settings/")
    Player.objects.filter(user__username="Zoltan").update(listed=False)
    found = {
        q: Friend().get("/players/", q=q).words(".list bdi") for q in ("zo", "ZOË", "%", "zol")
    }
    assert {q: sorted(names.split()) for q, names in found.items()} == {
        "zo": ["Zorro", "Zoë"],
        "ZOË": ["Zoë"],
        "%": [],
        "zol": [],
    }


def test_a_game_and_the_lobby_lead_to_an_opponents_page_unless_it_is_hidden():
    ann, _ = meet(member("Ann"), member("Bob"))
    pages = (ann.game.get_absolute_url(), "/lobby/", "/players/")
    assert all(ann.get(url).select("a[href='/players/Bob/']") for url in pages)
    Player.objects.update(listed=False)
    assert not any(ann.get(url).select("a[href='/players/Bob/']") for url in pages)
