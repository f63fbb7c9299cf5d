"""Who makes a review, and when."""

import pytest

from engine.coach.review import VERSION
from games import limits, redis_link, tasks
from games.models import Allowance, Hand, Review
from tests.games.review.blunder import blunder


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


def test_it_is_worked_out_in_the_request_and_never_waits_for_a_worker(you, queue):
    assert you.get(blunder(you)).select("#accuracy")
    assert queue == []


def test_the_task_is_safe_to_run_twice_or_too_late(you):
    blunder(you)
    hand = Hand.objects.get().pk
    for hand_id in (hand, hand, hand + 1):
        tasks.review_hand(hand_id)
    assert Review.objects.get().hand_id == hand


def test_the_hourly_limit_stops_new_reviews_but_not_stored_ones(you, monkeypatch):
    monkeypatch.setattr(limits, "REVIEWS", limits.Limit("reviews", 1))
    first, second = blunder(you), blunder(you)
    assert [you.get(url).response.status_code for url in (first, second, first)] == [200, 429, 200]
