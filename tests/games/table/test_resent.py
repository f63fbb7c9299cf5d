"""A request that worked and is sent again gets no notice. Any other from an old page does."""

import pytest

from tests.engine.positions import WORKED
from tests.games.friends.pair import meet

pytestmark = pytest.mark.postgres


def twice(player, **pressed):
    """Sends the page's form, and again. The second must change nothing, and say nothing."""
    form = player.form(**pressed)
    table, revision = player.send(**form).words("#table"), player.game.revision
    assert (player.send(**form).words("#table"), player.game.revision) == (table, revision)
    assert player.page.select(".refusal") == []


def is_told_too_late(player, form):
    return "already moved on" in player.send(**form).words(".refusal")


def test_each_press_of_a_game_against_loretta(you):
    you.start(WORKED)
    twice(you, move="take")
    twice(you, move="discard QD")
    twice(you, do="undo")
    twice(you, move="knock QD")
    twice(you, do="continue")
    twice(you, do="continue")
    twice(you, do="resign")
    assert (you.page.phase, you.game.hand_number) == ("game-over", 2)


@pytest.mark.parametrize(
    "pressed", [{"move": "pass"}, {"do": "undo"}, {"do": "hint"}, {"do": "resign"}]
)
def test_another_press_from_a_stale_tab(you, pressed):
    you.start(WORKED)
    form = you.form(**pressed)
    you.play("take")
    assert is_told_too_late(you, form)


def test_the_same_move_from_an_earlier_turn_or_hand(you):
    you.start(WORKED)
    take = you.form(move="take")
    you.play("take, discard QD")
    assert is_told_too_late(you, take)
    stock = you.form(move="stock")
    you.play("stock")
    you.play(you.page.moves[-1])
    you.play("stock")
    assert is_told_too_late(you, stock)
    you.play_until("hand-over")
    you.carry_on()
    assert is_told_too_late(you, take)


@pytest.mark.parametrize("seen", ["", "1", "x:y", "1:-1", "1:" + "9" * 5000, "²:²"])
def test_a_form_that_does_not_say_what_it_saw(you, seen):
    you.start(WORKED)
    form = you.form(move="take", seen=seen)
    you.send(**form)
    assert is_told_too_late(you, form)


def test_at_a_table_for_two_even_after_the_other_has_answered(db):
    ann, bob = meet()
    passed, took = ann.form(move="pass"), ann.form(move="take")
    twice(ann, move="pass")
    bob.reload()
    twice(bob, move="take")
    twice(bob, move="discard KD")
    page = ann.send(**passed)
    assert (page.phase, page.select(".refusal")) == ("draw", [])
    assert is_told_too_late(ann, took)
