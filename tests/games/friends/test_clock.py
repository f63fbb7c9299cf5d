"""Live pace, and the other ways of ending short."""

import pytest
from django.db import OperationalError

from games import jobs
from games.friends import clock, heartbeat
from games.management.audit import all_faults
from games.models import Game
from games.table import saving, sql
from tests.engine.positions import WORKED
from tests.games.friends.pair import HTMX, Friend, dealt, meet, member, under_way
from tests.visitor import PASSWORD

pytestmark = pytest.mark.postgres
RUNS_OUT = 33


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
    wait(RUNS_OUT)
    page = ann.send(move="discard QD")
    assert "Bob takes the game You ran out of time" in page.words(".ending")
    assert "The game is yours Ann ran out of time" in bob.catch_up().words(".ending")
    assert ann.game.hands.get().moves.count() == 3
    assert "You ran out of time." in ann.get(f"/history/{ann.game.pk}/").words("main")
    assert list(all_faults()) == []


def test_a_call_is_settled_though_nobody_looks(called, wait):
    wait(RUNS_OUT - 1)
    assert Game.objects.get().winner is None
    wait(1)
    assert (Game.objects.get().winner, Game.objects.get().stopped) == (1, "time")


@pytest.mark.parametrize(("before", "length"), [(0, 300), (1, 35), (29, 3), (32, 40)])
def test_an_outage_starts_the_half_minute_again(called, wait, outage, before, length):
    ann, bob = called
    wait(before)
    outage(length)
    jobs.sweep()
    assert ann.reload().phase == "draw"
    wait(6)
    assert bob.catch_up().words("#turn") == "Time called 0:25"
    wait(RUNS_OUT - 5)
    assert bob.catch_up().words("#headline") == "The game is yours"


def test_an_outage_too_short_to_be_seen_is_made_up_for(called, wait, outage):
    wait(28)
    outage(2)
    wait(2)
    assert called[0].play("stock, discard QD").phase == "waiting"


def test_a_move_that_the_database_refuses_starts_it_again(called, wait, monkeypatch):
    def disk_full(*_, **__):
        raise OperationalError("database or disk is full")

    ann, bob = called
    wait(29)
    with monkeypatch.context() as patch:
        patch.setattr(sql, "add_moves", disk_full)
        move = {"move": "stock", "revision": Game.objects.get().revision}
        assert ann.client.post(ann.game.get_absolute_url(), move, headers=HTMX).status_code == 503
    wait(11)
    assert bob.catch_up().words("#turn") == "Time called 0:20"


def test_no_time_runs_out_while_the_callers_page_cannot_reach_the_site(called, wait):
    """As when a proxy stops, and the servers behind it are sound."""
    ann, bob = called
    assert bob.page.select("[data-watch]")
    assert not ann.catch_up().select("[data-watch]")

    def watch():
        bob.catch_up(watching="")

    wait(2, watch)
    wait(60)
    wait(RUNS_OUT, watch)
    assert Game.objects.get().finished_at is None
    wait(1, watch)
    assert Game.objects.get().winner == 1


def test_a_caller_may_leave_and_the_late_player_cannot_hold_the_clock(called, wait):
    ann, bob = called
    bob.catch_up(watching="")
    bob.across(do="leave")
    ann.catch_up(watching="")
    wait(RUNS_OUT)
    assert Game.objects.get().winner == 1


def test_no_clock_starts_until_both_have_come(wait):
    ann, bob = Friend(), Friend()
    link = ann.invite(name="Ann", pace="live")
    with dealt(WORKED):
        assert bob.join(link).words("#turn") == "Their turn, no clock until they come"
    wait(600)
    assert "starts when Ann comes" in bob.across(do="call-time").words(".refusal")
    assert ann.sit(ann.get(link)).words("#turn") == "Your turn 1:00"
    wait(10)
    ann.reload()
    assert bob.catch_up().words("#turn") == "Their turn 0:50"


def test_a_waiting_page_that_is_out_of_sight_does_not_go_to_the_table():
    ann = Friend()
    link = ann.invite(pace="live")
    Friend().join(link)
    hidden = ann.client.get(link, {"away": ""}, headers=HTMX)
    assert ("HX-Refresh" in hidden, "seated" in hidden["HX-Trigger"]) == (False, True)
    assert "HX-Refresh" in ann.client.get(link, headers=HTMX)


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


def test_a_turn_that_gets_in_before_the_last_beat_saves_the_game(called, wait, monkeypatch):
    forfeit = heartbeat.forfeit

    def after_anns_turn(*arguments, **how):
        called[0].play("stock, discard QD")
        forfeit(*arguments, **how)

    monkeypatch.setattr(heartbeat, "forfeit", after_anns_turn)
    wait(RUNS_OUT)
    assert (Game.objects.get().finished_at, Game.objects.get().awaits) == (None, 1)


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
        assert bob.reload().words("#turn") == "Time called: move or it ends 0:30"
        wait(RUNS_OUT)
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
