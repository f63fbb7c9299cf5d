"""What a chat program shows of a link. It fetches the page as a stranger."""

from datetime import UTC, datetime, timedelta

import pytest
from django.contrib.staticfiles import finders

from games.models import Share
from tests.games.contests.clubs.club import Member
from tests.games.contests.daily.field import finish
from tests.games.friends.pair import Friend
from tests.visitor import Visitor, cards_named

pytestmark = pytest.mark.usefixtures("db")


def unfurl(address):
    page = Visitor().get(address)
    title, text, image = (
        page.select_one(f'[property="og:{name}"]')["content"]
        for name in ("title", "description", "image")
    )
    picture = image.removeprefix("http://testserver/static/")
    assert finders.find(picture)
    assert not cards_named(f"{title} {text}")
    return title, text, picture.rpartition("/")[2]


def test_a_days_link_invites_while_it_is_open_and_reports_once_it_has_closed(
    time_machine, monkeypatch
):
    monkeypatch.setattr("games.contests.services.play_par", lambda day: [2] * 5)
    time_machine.move_to(datetime(2026, 3, 4, 12, tzinfo=UTC))
    link = finish("Ann", 5).day.get_absolute_url()
    finish("Bo", 50)
    title, text, picture = unfurl(link)
    assert (title, picture) == ("Gin Rummy: Today's deal, 4 March 2026", "daily.jpg")
    assert "Can you beat par?" in text
    time_machine.shift(timedelta(days=2))
    assert unfurl(link)[0] == title
    assert unfurl(link)[1].startswith("2 players were ranked on these five hands, and par was +10.")


def test_an_invitation_names_its_host_and_its_terms():
    title, text, picture = unfurl(Friend().invite(name="O'Neil", pace="live"))
    assert (title, picture) == ("O'Neil (guest) invites you to Gin Rummy", "table.jpg")
    assert text.startswith("A game to 100, played live.")


def test_a_shared_deal_gives_away_neither_cards_nor_result(you):
    link = Share.objects.create(seat=0, hand=you.finish_worked_hand())
    title, text, picture = unfurl(link.get_absolute_url())
    assert ("23" in title + text, picture) == (False, "deal.jpg")


def test_a_clubs_link_does_not_name_it():
    club = Member("Ann").found("Knockers")
    title, text, picture = unfurl(f"/clubs/join/{club.token}/")
    assert ("Knockers" in title + text, "Ann" in title + text, picture) == (
        False,
        False,
        "club.jpg",
    )
    assert "Knockers" not in str(Visitor().get(club.get_absolute_url()))


def test_the_days_puzzle_has_its_own_picture():
    assert unfurl("/puzzles/day/")[2] == "puzzle.jpg"


def test_any_other_page_has_the_sites_own():
    assert unfurl("/rules/")[::2] == ("Gin Rummy", "preview.png")
