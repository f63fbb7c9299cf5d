"""With real cards the site only pairs, and keeps the score."""

from datetime import timedelta

import pytest

from games.contests.tournaments import progress
from games.models import Game
from tests.games.contests.clubs.club import Member
from tests.games.contests.tournaments.evening import set_up, standings, start, told, under_way


@pytest.fixture
def cup(club, bob):
    return under_way(club, "Ann Bob", has_real_cards=True, rounds=2)


def send(member, cup, yours, theirs):
    table = cup.pairings.latest("pk").pk
    return member.post(cup.get_absolute_url(), do="score", table=table, yours=yours, theirs=theirs)


def test_one_enters_the_score_and_the_other_confirms_it(cup, ann, bob):
    assert told("Bob") == ["You are at table 1 in round 1 of The Cup"]
    for _ in range(2):
        assert "once they have confirmed" in send(ann, cup, 40, 12).words(".next-step")
    assert told("Bob") == ["Confirm your score in The Cup"]
    form = bob.get(cup.get_absolute_url()).select_one("[data-action=continue]").find_parent("form")
    page = bob.post(
        cup.get_absolute_url(), **{one["name"]: one["value"] for one in form.select("input")}
    )
    assert page.words(".next-step h2") == "You lost to Ann , 12–40"
    assert told("Bob") == []
    assert "The organiser can correct it" in send(bob, cup, 99, 0).words(".bad")
    assert not Game.objects.exists()


def test_another_score_goes_back_for_confirming(cup, ann, bob):
    send(ann, cup, 40, 12)
    send(bob, cup, 40, 12)
    assert [place[2] for place in standings(cup)] == [0, 0]
    assert ann.get(cup.get_absolute_url()).words(".reported") == "You 12 , Bob 40"


@pytest.mark.parametrize(
    ("points", "reason"),
    [
        ((5, 5), "cannot end level"),
        ((-1, 5), "0 to 999"),
        ((1000, 5), "0 to 999"),
        (("", 5), "0 to 999"),
    ],
)
def test_a_bad_score_is_explained(cup, ann, points, reason):
    assert reason in send(ann, cup, *points).words(".bad")


def test_only_its_players_enter_a_score_and_never_on_screen(cup, club, ann):
    assert "not yours" in send(Member("Cy", club), cup, 9, 1).words(".bad")
    assert "not yours" in send(ann, under_way(club, "Ann Bob"), 9, 1).words(".bad")


def test_a_walk_in_is_added_by_name_and_confirms_nothing(club, ann):
    cup = set_up(club, "Ann", has_real_cards=True)
    manage = f"{cup.get_absolute_url()}manage/"
    assert "Walter (walk-in)" in ann.post(manage, walk_in=" Walter ").words(".list")
    for name, reason in (
        ("WALTER", "already"),
        ("Admin", "staff"),
        ("=1+1", "letters"),
        ("", "a name"),
    ):
        assert reason in ann.post(manage, walk_in=name).words(".bad")
    assert send(ann, start(cup), 3, 30).words(".next-step h2") == "Won by Walter (walk-in)"


def test_the_big_screen_has_the_tables_and_sends_itself_only_when_changed(cup, ann):
    address, swap = f"{cup.get_absolute_url()}screen/", {"HX-Request": "true"}
    page = ann.get(address)
    assert page.words(".seating li") in ("Table 1 Ann Bob", "Table 1 Bob Ann")
    seen = {"seen": page.select_one("[data-version]")["data-version"]}
    assert ann.client.get(address, seen, headers=swap).status_code == 204
    send(ann, cup, 40, 12)
    assert "Score to be confirmed" in ann.client.get(address, seen, headers=swap).text


def test_one_who_withdraws_gives_up_their_table(cup, bob):
    bob.post(cup.get_absolute_url(), do="withdraw")
    assert standings(cup) == [(1, "Ann", 1, 0), (2, "Bob", 0, 1)]


def test_an_evening_that_everybody_has_left_ends_by_itself(cup, ann, time_machine):
    send(ann, cup, 40, 12)
    for _ in range(3):
        time_machine.shift(timedelta(days=1))
        progress.move_all_on()
    cup.refresh_from_db()
    assert cup.finished_at
    assert standings(cup) == [(1, "Ann", 1, 0), (2, "Bob", 0, 1)]
