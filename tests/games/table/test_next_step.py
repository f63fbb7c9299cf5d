"""The end of a game offers something to do next."""

import pytest

from games.models import Game
from tests.engine.positions import WORKED
from tests.games.friends.pair import member, under_way

pytestmark = pytest.mark.usefixtures("db")


def win(visitor, **options):
    visitor.start(WORKED, **options)
    Game.objects.filter(pk=visitor.game.pk).update(first_points=99)
    visitor.play("take, knock QD")
    return visitor.play_until("game-over")


def lose(visitor, **options):
    visitor.start(**options)
    return visitor.send(do="resign")


def test_a_win_offers_the_next_level_under_the_same_rules(you):
    form = win(you, level="easy", big_gin="on").select_one(".ending form")
    button = form.select_one("button[name=level]")
    assert button.text == "Try Standard"
    fields = {field["name"]: field["value"] for field in form.select("input")}
    you.sit(you.post(form["action"], **fields | {"level": [fields["level"], button["value"]]}))
    assert (you.game.solo.other.level, you.game.big_gin) == ("standard", True)


def test_there_is_no_level_above_master_nor_after_a_loss(you):
    assert not win(you, level="master").select("button[name=level]")
    assert not lose(you, level="easy").select("button[name=level]")


def test_a_run_of_wins_is_counted_at_one_level_and_as_it_stood(you):
    lose(you, level="easy")
    assert not win(you, level="easy").select(".next-step")
    win(you, level="standard")
    assert win(you, level="easy").words(".next-step") == "That is 2 wins in a row at Easy."
    second = you.game.get_absolute_url()
    assert "3 wins" in win(you, level="easy").words(".next-step")
    assert "2 wins" in you.get(second).words(".next-step")


def test_the_second_loss_running_offers_a_lesson(you):
    assert not lose(you).select(".next-step")
    assert lose(you).select_one(".next-step a")["href"] == "/learn/"


def test_a_guest_is_offered_an_account_and_brought_back(you):
    _, _, back = win(you).select_one(".keep-it a")["href"].partition("?next=")
    page = you.sign_up("Ann", next=back)
    assert (page.phase, page.select(".keep-it")) == ("game-over", [])


def test_between_people_only_the_guest_is_offered_one_even_by_news():
    ann, bob = under_way(member("Ann"))
    assert not ann.send(do="resign").select(".keep-it")
    assert bob.catch_up().select_one(".keep-it a")["href"].endswith(bob.game.get_absolute_url())
