import json
import re
from datetime import timedelta

import pytest
from django.utils import timezone

from engine.seats import Seat
from games.models import Game, Retry
from tests.games.study.review.blunder import blunder
from tests.visitor import cards_named

MISTAKES = "/puzzles/mistakes/"
WRONG, RIGHT = "discard 5H", "discard KD"


@pytest.fixture
def asked(you):
    you.get(blunder(you))
    return you.get(MISTAKES)


def answer(visitor, page, move):
    tries = page.select_one("[name=tries]")["value"]
    return visitor.post(page.select_one("#play")["action"], move=move, tries=tries)


def is_asked(visitor):
    return bool(visitor.get(MISTAKES).select(".hand"))


def test_with_none_the_page_says_how_to_get_some(you):
    assert you.get(MISTAKES).words(".paper .gold") == "Play a game"
    blunder(you)
    button = you.get(MISTAKES).select_one("main button.gold")
    page = you.post(button.find_parent("form")["action"], **{button["name"]: button["value"]})
    assert WRONG in page.moves


def test_an_error_is_asked_as_it_was_faced(you, asked):
    before = list(you.pov().state.positions())[1].view(Seat.FIRST)
    assert not cards_named(str(asked)) & before.unseen
    assert "first time" not in asked.words()
    assert not Retry.objects.exists()


def test_one_put_right_at_once_is_done_with(you, asked, time_machine):
    page = answer(you, asked, RIGHT)
    assert page.words(".outcome h2") == "Right"
    assert re.match(r"It is (best|no mistake) to discard the K♦ [.,]", page.words(".told p"))
    assert "The first time: Discard the 5♥" in page.words(".outcome")
    time_machine.move_to(timezone.now() + timedelta(days=30))
    assert "You have put 1 right" in you.get(MISTAKES).words()


def test_a_miss_comes_back_the_next_day_and_once_more_after_a_week(you, asked, time_machine):
    def days_pass(days):
        time_machine.move_to(timezone.now() + timedelta(days=days))

    assert answer(you, asked, WRONG).words(".outcome h2") == "Not this time"
    assert not is_asked(you)
    days_pass(1)
    answer(you, you.get(MISTAKES), RIGHT)
    days_pass(6)
    assert not is_asked(you)
    days_pass(1)
    assert "will not come back" in answer(you, you.get(MISTAKES), RIGHT).words(".outcome")


def test_an_old_tab_counts_for_nothing_even_when_it_is_due_again(you, asked, time_machine):
    answer(you, asked, WRONG)
    assert "only the first try counts" in answer(you, asked, RIGHT).words(".notices")
    time_machine.move_to(timezone.now() + timedelta(days=1))
    answer(you, asked, RIGHT)
    assert Retry.objects.get().tries == 1


def test_a_secret_hand_gives_none(you, asked):
    Game.objects.update(secret_until=timezone.now() + timedelta(hours=1))
    assert not is_asked(you)
    assert answer(you, asked, RIGHT).response.status_code == 404


def test_only_an_error_is_a_puzzle(you, asked):
    for step in (0, 2, 10**30):
        assert you.client.get(f"{MISTAKES}{you.game.pk}/1/{step}/").status_code == 404


def test_they_follow_a_guest_into_the_account_and_the_download(you, asked):
    answer(you, asked, WRONG)
    you.sign_up("Ann")
    (row,) = json.loads(you.download("json"))["mistakes"]
    assert (row["move"], row["grade"], row["tries"]) == (WRONG, "blunder", 1)
