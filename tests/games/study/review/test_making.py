"""Who makes a review, and when."""

from contextlib import ExitStack

import pytest
from django.db import connection

from engine.coach.review import VERSION, review_hand
from games.management.commands.serve import THREADS_PER_WORKER
from games.models import Allowance, Review
from games.study.review import review_slots, services
from games.support import limits, redis_link
from tests.games.study.review.blunder import blunder


@pytest.fixture
def queue(monkeypatch):
    """Redis is up, and no worker reads it."""
    sent = []
    monkeypatch.setattr(redis_link, "enqueue", lambda *task: sent.append(task) or True)
    return sent


def spent():
    return sum(Allowance.objects.filter(key__startswith="reviews").values_list("used", flat=True))


def test_playing_a_hand_neither_makes_nor_queues_a_review(you, queue):
    blunder(you)
    assert (queue, Review.objects.count()) == ([], 0)


def test_it_is_made_once_and_stored_with_its_version(you):
    url = blunder(you)
    assert you.get(url).words("main") == you.get(url).words("main")
    assert (Review.objects.get().version, spent()) == (VERSION, 1)


def test_one_by_an_older_evaluator_is_made_afresh(you):
    url = blunder(you)
    accuracy = you.get(url).words("#accuracy")
    Review.objects.update(version="0.0", lost=0, verdicts=[])
    assert you.get(url).words("#accuracy") == accuracy
    assert Review.objects.get().version == VERSION


@pytest.mark.parametrize("page", ["1/review/", "review/"])
def test_one_by_release_1_stands_until_it_is_asked_for_afresh(you, page):
    you.get(blunder(you))
    url, decisions = f"/history/{you.game.pk}/{page}", Review.objects.get().verdicts["decisions"]
    Review.objects.update(version="1.1", verdicts=decisions)
    assert you.get(url).rows("#split tbody")[-1][0] == "The rest"
    assert you.get(url).words(".earlier button") == "Review it afresh"
    you.post(url)
    assert Review.objects.get().version == VERSION
    assert not you.get(url).select(".earlier")


def test_one_by_release_2_stands_and_counts_in_the_statistics(you):
    url = blunder(you)
    you.get(url)
    Review.objects.update(version="2.2")
    assert you.get(url).words(".earlier button") == "Review it afresh"
    assert not you.get("/stats/").select("#progress button")
    assert Review.objects.get().version == "2.2"


def test_with_every_slot_taken_the_browser_waits_and_moves_go_on(you):
    stored, new = blunder(you), blunder(you)
    you.get(stored)
    assert review_slots.SLOTS < THREADS_PER_WORKER
    with ExitStack() as others:
        for _ in range(review_slots.SLOTS):
            others.enter_context(review_slots.review_slot())
        response = you.get(new).response
        assert (response.status_code, response["Refresh"]) == (202, "2")
        assert "Master is busy" in you.post("/stats/review/").words(".notice")
        assert you.get(stored).select("#accuracy")
        blunder(you)
        assert (Review.objects.count(), spent()) == (1, 1)
    assert you.get(new).select("#accuracy")


@pytest.mark.django_db(transaction=True)
def test_no_transaction_is_open_while_a_review_is_worked_out(you, monkeypatch):
    was_open = []

    def watched(*arguments):
        was_open.append(connection.in_atomic_block)
        return review_hand(*arguments)

    monkeypatch.setattr(services, "review_hand", watched)
    you.get(blunder(you))
    blunder(you)
    you.post("/stats/review/")
    assert was_open == [False, False]


def test_it_is_worked_out_in_the_request_and_never_waits_for_a_worker(you, queue):
    assert you.get(blunder(you)).select("#accuracy")
    assert queue == []


def test_the_hourly_limit_stops_new_reviews_but_not_stored_ones(you, monkeypatch):
    monkeypatch.setattr(limits, "REVIEWS", limits.Limit("reviews", 1))
    first, second = blunder(you), blunder(you)
    assert [you.get(url).response.status_code for url in (first, second, first)] == [200, 429, 200]
