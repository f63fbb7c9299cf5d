"""The job that reviews hands without being asked."""

import pytest
from django.http import HttpRequest

from games import jobs
from games.models import Allowance, Game, Hand, Player, Review
from games.study.review import upkeep
from games.support import traffic
from tests.games.contests.daily.field import start_daily
from tests.games.friends.pair import meet
from tests.games.study.review.blunder import blunder


@pytest.fixture(autouse=True)
def _no_clock(monkeypatch):
    monkeypatch.setattr(upkeep, "MAX_SECONDS", 600)
    monkeypatch.setattr(traffic, "LULL_TIMEOUT", 0)


def reviewed():
    jobs.review_hands()
    return list(Review.objects.order_by("pk").values_list("hand__game", "seat"))


def test_progress_is_there_for_a_player_who_never_presses_review(you):
    url = blunder(you)
    assert jobs.review_hands in jobs.SCHEDULE
    assert reviewed() == reviewed() == [(you.game.pk, 0)]
    assert you.get("/you/").select_one(".worst")["href"] == f"{url}?step=1"
    assert not Allowance.objects.filter(key__startswith="reviews").exists()


def test_both_sides_of_a_hand_between_people_are_reviewed(db):
    ann, _ = meet()
    ann.play("take, knock QD")
    assert sorted(reviewed()) == [(ann.game.pk, 0), (ann.game.pk, 1)]


def test_practice_and_a_live_hand_are_left(you):
    blunder(you)
    Game.objects.update(kind="practice")
    you.start()
    assert reviewed() == []


def test_a_hand_whose_review_is_closed_is_left_until_it_opens(you):
    start_daily(you)
    you.play_until("hand-over")
    assert reviewed() == []
    assert not you.get("/you/").select(".lead form")
    Game.objects.update(finished_at=you.game.started_at, set_aside=True)
    assert reviewed() == []
    Game.objects.update(set_aside=False)
    assert len(reviewed()) == 1
    Game.objects.update(set_aside=True)
    assert not you.get("/you/").select("#trend")


def test_a_damaged_record_holds_up_no_other(you):
    blunder(you)
    sound = you.game.pk
    blunder(you)
    Hand.objects.get(game=you.game).moves.filter(number=4).delete()
    assert reviewed() == [(sound, 0)]


@pytest.mark.parametrize("limit", ["MAX_LOOKED_AT", "MAX_TRIED"])
def test_a_run_is_bounded_and_takes_the_latest(you, monkeypatch, limit):
    blunder(you)
    blunder(you)
    monkeypatch.setattr(upkeep, limit, 1)
    assert reviewed() == [(you.game.pk, 0)]


def test_a_run_ends_when_its_time_is_up(you, monkeypatch):
    blunder(you)
    monkeypatch.setattr(upkeep, "MAX_SECONDS", 0)
    assert reviewed() == []


def test_nothing_is_reviewed_while_a_request_is_served(you):
    blunder(you)
    assert traffic.TrafficMiddleware(lambda request: reviewed())(HttpRequest()) == []
    assert len(reviewed()) == 1


def test_it_gives_way_throughout_and_stores_nothing_for_a_player_who_went(you, monkeypatch):
    blunder(you)
    pauses = []

    def leave_midway():
        pauses.append(True)
        if len(pauses) == 5:
            Player.objects.all().delete()

    monkeypatch.setattr(upkeep, "give_way", leave_midway)
    assert reviewed() == []
    assert len(pauses) >= 5
