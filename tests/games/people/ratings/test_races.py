"""Requests at the same instant, each on its own connection."""

import pytest

from games.management.audit import all_faults
from games.models import Game, Rating
from tests.games.friends.pair import under_way
from tests.games.test_races import another_tab, at_once

pytestmark = pytest.mark.django_db(transaction=True)


def test_two_tabs_get_one_rated_game(ann):
    at_once(6, lambda: another_tab(ann).post("/", {"rated": "on"}))
    assert Game.objects.count() == 1


def test_games_that_end_at_once_are_each_counted(ann, bob):
    for host, other in [(ann, bob), (bob, ann), (ann, bob)]:
        under_way(host, other, rated="on")
    ann.start(rated="on")
    games = list(Game.objects.all()) * 2

    def resign():
        game = games.pop()
        data = {"do": "resign", "revision": game.revision}
        return another_tab(ann).post(game.get_absolute_url(), data).status_code

    assert max(at_once(len(games), resign)) < 400
    assert sorted(Rating.objects.values_list("games", "wins")) == [(3, 3), (4, 0)]
    assert list(all_faults()) == []
