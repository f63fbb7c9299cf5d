"""Live pace, and the other ways of ending short."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.audit import all_faults
from games.friends import clock, upkeep
from games.models import Game
from games.news import outages
from games.play import saving
from tests.games.friends.pair import meet, member, under_way
from tests.visitor import PASSWORD


@pytest.fixture
def wait(time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    return lambda seconds: time_machine.shift(timedelta(seconds=seconds))


@pytest.fixture
def called(wait):
    """Ann is over her minute, and Bob has just called time."""
    ann, bob = under_way(pace="live")
    wait(60)
    bob.sit(bob.across(do="call-time"))
    return ann, bob


def test_a_draw_and_its_discard_share_one_minute(wait):
    ann, bob = under_way(pace="live")
    wait(20)
    assert ann.play("stock").words("#turn") == "Your turn 0:40"
    assert bob.catch_up().words("#turn") == "Their turn 0:40"
    assert ann.play("discard QD").words("#turn") == "Their turn 1:00"


def test_time_can_be_called_only_by_the_one_who_waits_and_only_after_the_minute(wait):
    ann, bob = under_way(pace="live")
    wait(59)
    assert not bob.catch_up().select("[value=call-time]")
    assert "Ann is not over the minute" in bob.across(do="call-time").words(".refusal")
    wait(1)
    assert not ann.catch_up().select("[value=call-time]")
    assert ann.across(do="call-time").select(".refusal")
    assert bob.catch_up().select("[value=call-time]")


def test_nothing_is_forfeited_unless_called(wait):
    ann, _ = under_way(pace="live")
    wait(86_400)
    upkeep.sweep()
    assert ann.play("stock, discard QD").phase == "waiting"


def test_relaxed_pace_has_no_clock_and_no_claim(wait):
    _, bob = under_way()
    wait(86_400)
    assert bob.catch_up().words("#turn") == "Their turn"
    assert "no clock" in bob.across(do="call-time").words(".refusal")


def test_a_call_leaves_the_cards_alone_and_a_turn_made_in_time_clears_it(called, wait):
    ann, bob = called
    wait(29)
    page = ann.catch_up()
    assert (page.words("#turn"), page.select("#table")) == ("Time called: move or lose 0:01", [])
    ann.play("stock, discard QD")
    wait(5)
    assert bob.catch_up().words("#turn") == "Your turn 0:55"


def test_calling_twice_does_not_restart_the_half_minute(called, wait):
    wait(10)
    page = called[1].across(do="call-time")
    assert (page.words("#turn"), page.select(".refusal")) == ("Time called 0:20", [])


def test_a_draw_alone_does_not_answer_a_call_and_a_late_discard_is_refused(called, wait):
    ann, bob = called
    ann.play("stock")
    wait(30)
    page = ann.send(move="discard QD")
    assert "Bob takes the game You ran out of time" in page.words(".ending")
    assert "The game is yours Ann ran out of time" in bob.catch_up().words(".ending")
    assert ann.game.hands.get().moves.count() == 3
    assert "You ran out of time." in ann.get(f"/history/{ann.game.pk}/").words("main")
    assert list(all_faults()) == []


def test_a_call_is_settled_though_nobody_looks(called, wait):
    wait(30)
    upkeep.sweep()
    assert (Game.objects.get().winner, Game.objects.get().stopped) == (1, "time")


def test_an_outage_starts_the_half_minute_again(called, wait):
    ann, bob = called
    wait(300)
    outages.note()
    wait(5)
    assert bob.catch_up().words("#turn") == "Time called 0:25"
    assert ann.play("stock, discard QD").phase == "waiting"


def test_a_turn_that_gets_in_before_a_call_leaves_nothing_to_call(wait, monkeypatch):
    ann, bob = under_way(pace="live")
    ann.play("stock")
    wait(61)
    bob.catch_up()

    def after_anns_discard(*arguments, **changes):
        monkeypatch.undo()
        ann.play("discard QD")
        saving.advance(*arguments, **changes)

    monkeypatch.setattr(clock, "advance", after_anns_discard)
    page = bob.across(do="call-time")
    assert (page.phase, page.words("#turn")) == ("draw", "Your turn 1:00")
    assert "Time cannot be called" in page.words(".refusal")


def test_a_turn_that_gets_in_before_the_settling_saves_the_game(called, wait):
    ann, _ = called
    seen_by_the_sweep = Game.objects.get()
    ann.play("stock, discard QD")
    wait(30)
    clock.settle(seen_by_the_sweep)
    assert Game.objects.get().finished_at is None


def test_no_clock_runs_at_the_count_until_the_next_hand_is_dealt(wait):
    ann, bob = meet(pace="live")
    ann.play("take, knock QD")
    wait(600)
    assert bob.catch_up().words("#turn") == ""
    assert ann.across(do="call-time").select(".refusal")
    ann.carry_on()
    ann.carry_on()
    assert bob.catch_up().words("#turn") == "New hand: your turn 1:00"
    assert bob.page.phase == "layoff"


@pytest.mark.parametrize("how", ["resign", "time"])
def test_a_game_left_before_both_have_moved_has_no_result(wait, how):
    ann, bob = meet(pace="live")
    ann.play("pass")
    if how == "time":
        wait(60)
        ann.across(do="call-time")
        wait(30)
    else:
        ann.send(do="resign")
    assert [person.reload().words("#headline") for person in (ann, bob)] == ["No result"] * 2
    assert (ann.game.winner, list(all_faults())) == (None, [])


def test_history_files_a_game_as_won_for_one_and_lost_for_the_other():
    ann, bob = under_way()
    ann.send(do="resign")
    for person, result in ((ann, "lost"), (bob, "won")):
        shown = [bool(person.get("/history/", result=r).select(".list")) for r in ("won", "lost")]
        assert shown == [result == "won", result == "lost"]


def test_a_move_after_a_resignation_is_refused_and_both_see_one_ending():
    ann, bob = under_way()
    bob.send(do="resign")
    page = ann.send(move="stock")
    assert (page.words("#headline"), len(page.select(".refusal"))) == ("The game is yours", 1)
    assert ann.game.hands.get().moves.count() == 2


def test_deleting_an_account_resigns_its_games_and_the_other_keeps_them():
    ann, bob = under_way(member("Ann"))
    ann.post("/accounts/delete/", password=PASSWORD)
    page = bob.catch_up()
    assert "A former player resigned" in page.words(".ending")
    assert page.words("[data-action=continue]") == "Play a friend"
