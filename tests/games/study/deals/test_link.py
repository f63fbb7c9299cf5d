"""The Link in Copy deal details."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game, Hand
from tests.engine.positions import WORKED
from tests.games.contests.daily.field import start_daily
from tests.visitor import cards_named


def link_of(visitor):
    record = visitor.get(f"/games/{visitor.game.pk}/details/").select_one("#record").text
    return re.search(r"Link: (\S+)", record)[1]


def is_face_down(visitor, link):
    games = Game.objects.count()
    pages = [visitor.get(link), visitor.get(link, step=1), visitor.post(link, seat="hers")]
    shows_nothing = all(
        page.words("main h1") == "Still face down" and not cards_named(str(page.select_one("main")))
        for page in pages
    )
    return shows_nothing and Game.objects.count() == games


def test_it_opens_the_deal_for_anyone_and_names_neither_player_nor_game(you, stranger):
    you.sign_up("Annabel")
    you.post(f"{you.finish_worked_hand().get_absolute_url()}share/")
    link = link_of(you)
    page = stranger.get(link, step=2)
    assert "scored 23" in page.words(".caption")
    assert not re.search(f"Annabel|{you.game.pk}", f"{link} {page}")


def test_it_is_played_at_the_same_level_and_score(you, stranger):
    you.start(WORKED, level="easy")
    Hand.objects.update(first_score=40)
    you.play("take, knock QD")
    link = link_of(you)
    assert stranger.get(link).select_one("[name=level][checked]")["value"] == "easy"
    stranger.sit(stranger.post(link))
    hand = stranger.pov().hand
    assert (hand.game.solo.other.level, hand.deal, hand.scores) == ("easy", WORKED, (40, 0))


def test_it_shows_a_live_hand_to_nobody_and_opens_when_the_hand_is_over(you, stranger):
    you.start(WORKED)
    link = link_of(you)
    assert is_face_down(you, link)
    assert is_face_down(stranger, link)
    you.play("take, knock QD")
    assert stranger.get(link).select("#viewer")


def test_it_shows_nothing_of_todays_deal_until_the_close(you, stranger, time_machine):
    time_machine.move_to("2026-03-04 12:00Z")
    start_daily(you)
    you.play_until("hand-over")
    link = link_of(you)
    you.play_until("game-over")
    you.sit(you.post(f"/history/{you.game.pk}/1/replay/"))
    you.play_until("game-over")
    assert is_face_down(stranger, link)
    assert is_face_down(stranger, link_of(you))
    time_machine.shift(timedelta(hours=25))
    assert stranger.get(link).select("#viewer")


def test_it_can_be_pasted_in_place_of_its_record(you, stranger):
    you.start(WORKED)
    pasted = f"Look!\n> Link: <{link_of(you)}>"
    for button in ({}, {"play": ""}):
        page = stranger.post("/deals/open/", record=pasted, **button)
        assert page.words("main h1") == "Still face down"
    you.play("take, knock QD")
    assert stranger.post("/deals/open/", record=pasted).select("#viewer")
    stranger.sit(stranger.post("/deals/open/", record=pasted, play=""))
    assert stranger.pov().hand.deal == WORKED
    page = stranger.post("/deals/open/", record=pasted[:-6])
    assert "leads to no hand on this site" in page.words("main")
    assert page.select_one("textarea").text.strip() == pasted[:-6]


def test_fetching_the_details_writes_nothing(you):
    you.finish_worked_hand()
    with CaptureQueriesContext(connection) as queries:
        link_of(you)
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


@pytest.mark.parametrize("pointer", ["{other}-{seal}", "{own}-0", "{own}", "9" * 30 + "-{seal}"])
def test_a_link_cannot_be_turned_into_another(you, stranger, pointer):
    other, own = you.finish_worked_hand(), you.finish_worked_hand()
    seal = link_of(you).strip("/").rpartition("-")[2]
    page = stranger.get(f"/deals/link/{pointer.format(other=other.pk, own=own.pk, seal=seal)}/")
    assert (page.response.status_code, page.words("main h1")) == (404, "This link is closed")
