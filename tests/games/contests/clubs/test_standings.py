"""A club's own standings at Today's deal."""

import json
import re
from datetime import timedelta

import pytest

from games import jobs
from games.models import Attempt, Period, Player
from tests.games.contests.clubs.club import DAY, Member, enrol
from tests.games.contests.daily.field import finish

pytestmark = pytest.mark.postgres


def play(**scores):
    for name, score in scores.items():
        finish(name, score)


def winners(member, **query):
    return [
        item.get_text(" ").split()
        for item in member.get(member.home, **query).select(".winners li")
    ]


def test_the_day_ranks_members_alone_listed_or_not_and_follows_each_result(ann, bob, club):
    enrol(club, "Cy")
    Player.objects.update(listed=False)
    assert ann.table() == []
    play(Bob=-4, Outsider=90)
    assert ann.table() == [["1", "Bob", "−4", "100.0"]]
    play(Ann=12, Cy=12)
    assert ann.table() == [
        ["1", "Ann", "+12", "100.0"],
        ["1", "Cy", "+12", "100.0"],
        ["3", "Bob", "−4", "33.3"],
    ]
    Attempt.objects.filter(player=ann.player).update(hidden=True)
    assert [row[1] for row in ann.table(board="month")] == ["Cy", "Bob"]


def test_hands_can_be_watched_only_once_the_day_has_closed(ann, bob, clock):
    play(Bob=5)
    clock.shift(timedelta(hours=22, minutes=30))
    page = ann.get(ann.home, day="2026-03-04")
    assert ("closes at 13:00" in page.words(), page.select(".standings a[href*=daily]")) == (
        True,
        [],
    )
    clock.shift(timedelta(hours=1))
    assert ann.get(
        ann.get(ann.home, day="2026-03-04").select_one(".standings a[href*=daily]")["href"]
    ).select("#viewer")


@pytest.mark.parametrize("is_swept", [True, False])
def test_a_week_adds_the_best_five_and_a_month_the_best_twenty(ann, bob, clock, is_swept):
    for day in range(4, 27):
        play(Ann=10, **({"Bob": 20 if day % 2 else 0} if 9 <= day <= 15 else {}))
        clock.shift(DAY)
        if is_swept:
            jobs.sweep()
    assert ann.table(board="week", day="2026-03-11") == [
        ["1", "Bob", "450.0", "7"],
        ["2", "Ann", "400.0", "7"],
    ]
    assert ann.table(board="month") == [["1", "Ann", "1,950.0", "23"], ["2", "Bob", "550.0", "7"]]
    assert "A month adds up your best 20" in ann.get(ann.home, board="month").words()
    assert [row[0] for row in winners(ann, board="week")] == ["Ann", "Bob", "Ann"]
    earlier = ann.get(ann.home).select_one(".winners + p a")["href"]
    assert winners(ann, day=re.search(r"day=([\d-]+)", earlier)[1])[0] == [
        "Ann",
        "Thu",
        "19",
        "Mar",
        "2026",
    ]


def test_a_month_is_won_though_nobody_looked_or_played_at_its_end(ann, bob, clock):
    play(Bob=5)
    clock.shift(DAY)
    jobs.sweep()
    clock.shift(70 * DAY)
    assert winners(ann, board="month") == [["Bob", "March", "2026"]]
    assert Period.objects.filter(end__lt="2026-05-01").count() == 3


def test_results_count_from_the_day_of_joining(ann, club, clock):
    play(Ann=1, Cy=50)
    clock.shift(DAY)
    play(Ann=1, Cy=50)
    enrol(club, "Cy")
    assert ann.table(day="2026-03-04") == [["1", "Ann", "+1", "100.0"]]
    assert ann.table(board="week") == [["1", "Ann", "150.0", "2"], ["2", "Cy", "100.0", "1"]]


def test_one_who_leaves_and_rejoins_before_the_day_closes_keeps_its_result(ann, bob, club, clock):
    play(Ann=1, Bob=50)
    clock.move_to("2026-03-05 00:30Z")
    bob.leave()
    bob.join(club)
    for _ in range(2):
        assert [row[1] for row in ann.table(day="2026-03-04")] == ["Bob", "Ann"]
        clock.shift(DAY)


def test_coming_back_does_not_change_a_week_that_closed_meanwhile(ann, bob, club, clock):
    play(Ann=1, Bob=50)
    clock.shift(DAY)
    bob.leave()
    clock.shift(7 * DAY)
    bob.join(club)
    assert [row[1] for row in ann.table(board="week", day="2026-03-04")] == ["Ann"]


def test_one_who_leaves_stays_in_closed_tables_and_drops_out_of_open_ones(ann, bob, clock):
    play(Ann=1, Bob=50)
    clock.shift(DAY)
    bob.leave()
    assert [row[:2] for row in ann.table(day="2026-03-04")] == [["1", "Bob"], ["2", "Ann"]]
    assert ann.table(board="week") == [["1", "Ann", "50.0", "1"]]
    assert winners(ann)[0][0] == "Bob"


def test_a_deleted_winner_leaves_a_gap(ann, bob, clock):
    play(Ann=1, Bob=50)
    clock.shift(DAY)
    bob.delete_account()
    assert ann.table(day="2026-03-04") == [
        ["", "A former player account deleted"],
        ["2", "Ann", "+1", "50.0"],
    ]
    assert len(ann.csv(f"{ann.home}results.csv", day="2026-03-04").splitlines()) == 2
    assert winners(ann)[0][:3] == ["A", "former", "player"]


def test_a_large_tie_names_three(ann, club, clock):
    enrol(club, "B", "C", "D", "E")
    play(Ann=0, B=0, C=0, D=0, E=0)
    clock.shift(DAY)
    assert ann.get(ann.home).select_one(".winners b").text == "Ann, B, C and others"
    Member("B").delete_account()
    assert ann.get(ann.home).select_one(".winners b").text == "Ann, A former player, C and others"


@pytest.mark.parametrize(
    ("query", "status"),
    [
        ({"board": "year"}, 404),
        ({"day": "2026-03-05"}, 404),
        ({"day": "soon"}, 404),
        ({"day": "0001-01-01", "board": "week", "page": "-1"}, 200),
    ],
)
def test_odd_addresses(ann, club, query, status):
    assert ann.client.get(ann.home, query).status_code == status


def test_the_csv_and_the_export(ann, bob, clock):
    Member("Cy").found()
    play(Ann=-7, Bob=3)
    assert ann.csv(f"{ann.home}results.csv").splitlines() == [
        "\ufeffclub,from,to,rank,player,score,percentile",
        "Thursday Knockers,2026-03-04,2026-03-04,1,Bob,3,100.0",
        "Thursday Knockers,2026-03-04,2026-03-04,2,Ann,-7,50.0",
    ]
    clock.shift(DAY)
    week = ann.csv(f"{ann.home}results.csv", board="week")
    assert week.splitlines()[1] == "Thursday Knockers,2026-03-02,2026-03-08,1,Bob,1,100.0"
    assert json.loads(ann.download("json"))["club_places"] == [
        {"rank": 2, "club": "Thursday Knockers", "span": "day", "start": "2026-03-04", "size": 2}
    ]
