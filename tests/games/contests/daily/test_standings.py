from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core import serializers
from django.utils import timezone

from games import jobs
from games.contests import boards
from games.contests.daily import queries
from games.models import Attempt, Board, Day, Game, Player, Standing, User
from tests.games.contests.daily.field import board, finish
from tests.visitor import PASSWORD

pytestmark = [pytest.mark.postgres, pytest.mark.usefixtures("db", "easy_par")]
PAR = ["", "Par Master", "+10", ""]
DAY = timedelta(days=1)


def test_a_lone_player_has_par_to_beat(you):
    assert board(you) == [PAR]
    finish("Ann", -4)
    assert board(you) == [PAR, ["1", "Ann", "−4", "100.0"]]


def test_ties_share_a_rank(you):
    for name, score in {"Ann": 30, "Bo": 5, "Cy": 30, "Di": -20}.items():
        finish(name, score)
    assert board(you) == [
        ["1", "Ann", "+30", "100.0"],
        ["1", "Cy", "+30", "100.0"],
        PAR,
        ["3", "Bo", "+5", "50.0"],
        ["4", "Di", "−20", "25.0"],
    ]
    assert Board.objects.get(kind="day").hand_means == [11.25, 0, 0, 0, 0]


def test_the_week_counts_five_best_days_and_all_time_counts_every_day(you, clock):
    clock.shift(-3 * DAY)
    # Sunday, then Monday to Sunday. Ann wins the first five days, and Bo the last three.
    for index in range(8):
        clock.shift(DAY * bool(index))
        finish("Ann", 20 if index < 5 else 0)
        finish("Bo", 0 if index < 5 else 20)
    week, ever = ([row for row in board(you, board=kind) if row[0]] for kind in ("week", "all"))
    assert week == [["1", "Ann", "450.0", "7"], ["2", "Bo", "400.0", "7"]]
    assert ever == [["1", "Ann", "650.0", "8"], ["2", "Bo", "550.0", "8"]]


def test_pages_keep_your_own_row_in_sight_in_a_fixed_number_of_queries(you):
    you.sign_up("Ann")
    finish("Ann", -50)
    alone = you.queries_for("/daily/leaderboard/")
    for index in range(30):
        finish(f"Player {index}", index)
    page = you.get("/daily/leaderboard/")
    assert len(page.select(".standings tbody tr")) == 26
    assert page.rows(".standings tfoot") == [["31", "You", "−50", "3.2"]]
    assert board(you, page=2)[-1][:2] == ["31", "Ann you"]
    assert you.queries_for("/daily/leaderboard/") == alone


def test_today_refreshes_itself_and_a_closed_day_does_not(you, clock):
    assert you.get("/daily/leaderboard/").select("#board[hx-trigger]")
    clock.shift(DAY)
    assert not you.get("/daily/leaderboard/", day="2026-03-04").select("#board[hx-trigger]")


@pytest.mark.parametrize(
    ("hours", "state"),
    [(0, "Still being played."), (22, "closes at 13:00 UTC on Thursday 5 March."), (23, "Final.")],
)
def test_a_refresh_says_how_far_the_day_has_got(you, clock, hours, state):
    refresh = you.get("/daily/leaderboard/").select_one("#board")["hx-get"]
    clock.shift(timedelta(hours=hours))
    assert state in you.client.get(refresh, headers={"HX-Request": "true"}).text


def test_past_weeks_are_a_link_away(you, clock):
    def follow(page, link):
        return you.get("/daily/leaderboard/" + page.select_one(link)["href"])

    finish("Ann", 30)
    clock.shift(7 * DAY)
    this_week = you.get("/daily/leaderboard/", board="week")
    last_week = follow(this_week, "#board-earlier")
    assert last_week.words(".period") == "2 Mar to 8 Mar 2026 Next week"
    assert ["1", "Ann", "100.0", "1"] in last_week.rows(".standings")
    assert "Final." in last_week.words("#board-state")
    assert not last_week.select("#board [aria-current]")
    assert follow(last_week, "#board-later").words("#board") == this_week.words("#board")


def test_staying_off_the_tables_takes_effect_at_once(you, stranger):
    you.sign_up("Ann")
    finish("Ann", 30)
    assert board(stranger)[0][1] == "Ann"
    you.post("/accounts/")
    for kind in ("day", "week", "all"):
        assert "Ann" not in str(stranger.get("/daily/leaderboard/", board=kind))
    assert board(you)[0][1] == "A private player you"


def test_a_deleted_account_leaves_the_tables(you, stranger):
    you.sign_up("Ann")
    finish("Ann", 30)
    finish("Bo", 20)
    assert len(board(stranger)) == 3
    you.post("/accounts/delete/", password=PASSWORD)
    assert board(stranger) == [["1", "Bo", "+20", "100.0"], PAR]


def test_staff_can_hide_an_entry_even_on_a_closed_day(you, admin_client, clock):
    scout = finish("Scout", 300)
    finish("Ann", 20)
    clock.shift(DAY)
    assert len(board(you, day="2026-03-04")) == 3
    admin_client.post("/admin/games/attempt/", {"action": "hide", "_selected_action": scout.pk})
    assert board(you, day="2026-03-04") == [["1", "Ann", "+20", "100.0"], PAR]
    assert "Scout" not in str(board(you, board="all"))


def test_a_board_is_ranked_once_for_a_burst_of_results_and_not_without_one():
    for index in range(10):
        finish(f"Player {index}", index)
    jobs.refresh_boards()
    jobs.refresh_boards()
    assert set(Board.objects.exclude(kind="closed").values_list("size", "revision")) == {(10, 1)}


def test_a_board_notices_when_as_many_come_as_go(you):
    ids = [finish(name, 5).pk for name in ("A", "B", "C", "D")]
    for hidden, shown in ((ids[1:3], ["A", "D"]), (ids[::3], ["B", "C"])):
        Attempt.objects.update(hidden=False)
        Attempt.objects.filter(pk__in=hidden).update(hidden=True)
        assert [row[1] for row in board(you) if row[0]] == shown


def test_pages_leave_a_large_board_to_the_job_until_it_is_overdue(you, clock, monkeypatch):
    monkeypatch.setattr(boards, "LARGE", 1)
    finish("Ann", 30)
    jobs.refresh_boards()
    clock.shift(boards.JOB_TIMEOUT)
    jobs.refresh_boards()
    finish("Bo", 20)
    assert len(board(you)) == 2
    clock.shift(boards.JOB_TIMEOUT)
    assert (timezone.now() - queries.unplaced_since()).seconds in range(30, 40)
    assert (len(board(you)), queries.unplaced_since()) == (3, None)


def test_the_sweep_scores_an_attempt_that_a_crash_left_behind(you):
    finish("Ann", 30)
    Attempt.objects.update(score=None, ranked=False)
    jobs.sweep()
    assert Standing.objects.get(board__kind="day").score == 30


def test_days_close_after_the_server_was_off(you, clock):
    finish("Ann", 30)
    jobs.prepare_days()
    assert Day.objects.exclude(par__isnull=True).count() == 8
    clock.shift(20 * DAY)
    assert ["1", "Ann", "100.0", "1"] in board(you, board="all")
    assert [day.date.day for day in Day.objects.filter(closed_at=None)] == [24]


@pytest.mark.parametrize(
    "task", [jobs.prepare_days, jobs.refresh_boards, jobs.sweep, jobs.clear_abandoned]
)
def test_any_task_run_twice_changes_nothing(task, clock):
    def everything():
        models = (Day, Attempt, Board, Standing, Player, Game)
        return [serializers.serialize("json", model.objects.order_by("pk")) for model in models]

    Player.objects.create()
    clock.shift(500 * DAY)
    finish("Ann", 30)
    clock.shift(DAY)
    finish("Ann", 5)
    before = everything()
    task()
    once = everything()
    task()
    assert before != once == everything()


def test_only_guests_whose_cookie_has_expired_are_cleared(you, stranger, clock):
    you.start()
    stranger.start()
    Player.objects.create(user=User.objects.create(username="Ann"))
    clock.shift(300 * DAY)
    you.get("/")
    clock.shift(110 * DAY)
    jobs.clear_abandoned()
    assert (Player.objects.count(), list(Game.objects.all())) == (2, [you.game])
    assert Session.objects.count() == 1
    assert you.reload().moves
