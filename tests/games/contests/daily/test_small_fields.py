"""A result is worth reading however few have played, and worth passing on."""

from datetime import timedelta

import pytest

from games.models import Attempt, Contest, Player
from tests.games.contests.daily.field import finish, start_daily

pytestmark = [pytest.mark.postgres, pytest.mark.usefixtures("db", "easy_par")]


@pytest.fixture
def ann(you):
    you.sign_up("Ann")
    return you


def ladder(page):
    return [" ".join(rung.get_text(" ").split()) for rung in page.select(".ladder li")]


def test_alone_you_are_set_against_par_and_the_levels(ann):
    finish("Ann", 30)
    Contest.objects.update(level_scores={"easy": -40, "standard": 35, "expert": 0})
    page = ann.get("/daily/")
    assert "Par +10 Master’s score Above par on 1 of 5 hands" in page.words(".tiles")
    assert ladder(page) == [
        "Standard computer +35",
        "You +30",
        "Master par +10",
        "Expert computer 0",
        "Easy computer −40",
    ]
    assert "Nobody else is ranked yet" in page.words(".result")
    assert not {"1st", "Rank", "Percentile", "Field"} & set(page.words(".result").split())
    assert not page.select(".chart")
    assert "standings to yourself" in ann.get("/daily/leaderboard/").words()


def test_with_nobody_ranked_an_unranked_score_is_not_first_of_one(ann, clock):
    finish("Ann", 30)
    Attempt.objects.update(ranked=False)
    clock.shift(timedelta(days=2))
    page = ann.get("/daily/2026-03-04/")
    assert "Nobody was ranked on this day" in page.words(".result")
    assert "1st" not in page.words()


def test_a_small_field_is_listed_by_name_but_for_private_players(ann):
    for name, score in {"Ann": 30, "Bo": 50, "Cy": 30, "Di": -5, "Ed": 20}.items():
        finish(name, score)
    Player.objects.filter(user__username="Di").update(listed=False)
    page = ann.get("/daily/")
    assert "Rank 2nd of 5" in page.words(".tiles")
    assert ladder(page) == [
        *("Bo +50", "You +30", "Cy +30", "Ed +20"),
        *("Master par +10", "A private player −5"),
    ]
    assert not page.select(".chart")
    assert "standings to yourself" not in ann.get("/daily/leaderboard/").words()


def test_a_crowd_is_charted_in_as_few_queries_as_a_handful(ann):
    finish("Ann", 30)
    finish("Bo", 20)
    handful = ann.queries_for("/daily/")
    for index in range(10):
        finish(f"Player {index}", index)
    assert ann.queries_for("/daily/") <= handful
    page = ann.get("/daily/")
    assert sum(int(players) for _, players in page.rows(".chart tbody")) == 12
    assert ladder(page) == ["You +30", "Master par +10"]


def test_a_day_is_set_against_those_before_it(ann, clock):
    told = []
    for score in (30, 0, 31):
        finish("Ann", score)
        told.append(ann.get("/daily/").words(".earlier-days"))
        clock.shift(timedelta(days=1))
    assert told == [
        "",
        "On your one earlier day you were +20 against par.",
        "Your best yet against par. On your 2 earlier days you averaged +5 against par.",
    ]
    assert ann.get("/daily/2026-03-05/").words(".earlier-days") == told[1]


def test_the_share_text_is_five_marks_that_do_not_tell_who_won_a_hand(ann):
    finish("Ann", -5)
    finish("Bo", 50)
    Contest.objects.update(par=[-20, 7, 0, -3, 1])
    page = ann.get("/daily/")
    assert page.select_one("#share-text").text.splitlines() == [
        "Gin Rummy, Today's deal, 4 Mar 2026",
        "⬆️⬇️➡️⬆️⬇️ against par",
        "I scored −5. Par is −15.",
        "Rank 2 of 2.",
        "http://testserver/daily/2026-03-04/",
    ]
    assert [mark["aria-label"] for mark in page.select(".marks a")[:3]] == [
        "Hand 1: above par",
        "Hand 2: below par",
        "Hand 3: level with par",
    ]


def test_the_table_ends_with_the_same_marks_as_the_result(ann):
    start_daily(ann)
    Contest.objects.update(par=[10, 0, 0, 0, 0])
    ending = ann.play_until("game-over")
    assert "a par of +10." in ending.words(".ending")
    assert len(ending.select(".marks a")) == 5
    assert ending.words(".marks") == ann.get("/daily/").words(".marks")
