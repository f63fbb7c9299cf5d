"""Requests at the same instant, each on its own connection."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connections
from django.test import Client

from games.contests.daily import upkeep
from games.models import Attempt, Day, Game, Standing, StoredMove
from tests.engine.positions import WORKED
from tests.games.contests.daily.field import finish
from tests.visitor import SESSION_COOKIE

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(count, act):
    barrier = Barrier(count)

    def run(_):
        barrier.wait()
        try:
            return act()
        finally:
            connections.close_all()

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(run, range(count)))


def another_tab(visitor):
    client = Client()
    client.cookies[SESSION_COOKIE] = visitor.client.cookies[SESSION_COOKIE].value
    return client


def test_twenty_posts_of_one_move_apply_it_once(you):
    you.start(WORKED)
    url, data = you.game.get_absolute_url(), {"move": "take", "revision": you.game.revision}
    answers = at_once(20, lambda: another_tab(you).post(url, data, headers={"HX-Request": "true"}))
    assert {answer.status_code for answer in answers} == {200}
    assert sum(b"already moved on" in answer.content for answer in answers) == 19
    assert list(StoredMove.objects.values_list("text", flat=True)) == ["take"]


def test_first_visitors_at_once_get_one_deal():
    at_once(6, lambda: Client().post("/daily/"))
    (day,) = Day.objects.all()
    decks = [game.hands.get(number=1).deck for game in Game.objects.all()]
    assert decks == [day.decks[0]] * 6


def test_two_tabs_get_one_attempt(you):
    you.sign_up("Ann")
    answers = at_once(6, lambda: another_tab(you).post("/daily/"))
    assert {answer.url for answer in answers} == {Game.objects.get().get_absolute_url()}
    assert Attempt.objects.count() == 1


def test_rebuilds_at_once_leave_one_set_of_standings():
    finish("Ann", 5)
    at_once(4, upkeep.sweep)
    assert sorted(Standing.objects.values_list("board__kind", flat=True)) == ["all", "day", "week"]
