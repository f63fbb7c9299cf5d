"""A result's page says what happened, in every state."""

from datetime import UTC, date, datetime, timedelta

import pytest

from games.contests.daily import days, queries, upkeep
from games.contests.daily.result import DayResult
from games.models import Attempt, Board, Day, Player, Standing
from tests.games.contests.daily.field import board, finish, start_daily
from tests.visitor import Visitor

pytestmark = pytest.mark.usefixtures("db", "easy_par")
DAY = timedelta(days=1)
FOURTH = "/daily/2026-03-04/"
LAST_HOUR = datetime(2026, 3, 5, 12, 30, tzinfo=UTC)


@pytest.fixture
def ann(you):
    you.sign_up("Ann")
    return you


def test_a_guest_is_told_before_and_after_what_a_rank_takes(you, clock):
    assert "Guests are not ranked" in you.get("/daily/").words(".billing")
    start_daily(you)
    assert "finish, and make an account" in you.get("/daily/").words(".unranked")
    clock.move_to(LAST_HOUR)
    assert "Wednesday’s deal still counts" in you.get("/daily/").words(".left-open")
    for page in (you.play_until("game-over"), you.get(FOURTH)):
        assert "by 13:00 UTC on Thursday 5 March. If the account" in page.words(".unranked")
    clock.shift(timedelta(hours=1))
    assert not you.get("/daily/").select("main > .notice")
    you.sign_up("Ann")
    assert "had not signed in when the day closed" in you.get(FOURTH).words(".unranked")


def test_a_guests_score_is_kept_and_explained_when_the_account_had_begun(ann):
    start_daily(ann)
    guest = Visitor()
    start_daily(guest)
    guest.play_until("game-over")
    score = guest.get("/daily/").words(".tiles div:first-child b")
    guest.sign_in("Ann")
    page = guest.get("/daily/")
    assert f"You scored {score} on this deal as a guest" in page.words(".guest-game")
    assert "opens when the day closes" in page.words(".guest-game")
    assert "Your streak is 1 day" in page.words()
    assert "as a guest, unranked" in str(Player.objects.get().games.get(pk=guest.game.pk))


def test_a_guests_half_played_game_says_that_it_is_not_the_ranked_one(ann):
    finish("Ann", 30)
    guest = Visitor()
    start_daily(guest)
    guest.sign_in("Ann")
    link = guest.get("/daily/").select_one(".guest-game a")
    assert (link.text, link["href"]) == (
        "Finish the guest game, unranked",
        guest.game.get_absolute_url(),
    )
    guest.reload()
    assert "account has its own attempt" in guest.play_until("game-over").words(".unranked")
    page = guest.get("/daily/")
    assert "Score +30" in page.words(".tiles")
    assert not page.select(".unranked")


def test_finishing_late_is_explained_before_and_after(ann, clock):
    start_daily(ann)
    clock.shift(DAY)
    reason = "Not ranked: the day closed at 13:00 UTC on Thursday 5 March, before you had finished."
    pages = [ann.get(FOURTH), ann.play_until("game-over"), ann.get(FOURTH)]
    assert [page.words(".unranked") for page in pages] == [reason] * 3
    assert pages[-1].words(".result h2:first-child").startswith("Your result")
    assert "Streak 0" in pages[-1].words(".tiles")


def test_being_hidden_is_explained(ann):
    finish("Ann", 30)
    Attempt.objects.update(hidden=True)
    for url in ("/daily/", "/daily/leaderboard/"):
        assert "staff have taken this attempt off" in ann.get(url).words(".unranked")


def test_on_a_small_site_a_finisher_is_on_every_page_at_once(ann):
    finish("Bo", 50)
    finish("Ann", 30)
    assert "Average percentile 50 1 ranked day" in ann.get("/stats/").words("#daily")
    assert "Rank 2nd of 2" in ann.get("/daily/").words(".tiles")
    assert ["2", "Ann you", "+30", "50.0"] in board(ann)


@pytest.mark.parametrize(
    ("others", "rank", "mean"), [([0], "1st of 2", "+15.0"), ([50, 10, 10], "2nd of 4", "+25.0")]
)
def test_on_a_large_site_a_result_joins_the_field_before_the_refresh(
    ann, monkeypatch, others, rank, mean
):
    for index, score in enumerate(others):
        finish(f"Player {index}", score)
    upkeep.sweep()
    monkeypatch.setattr("games.contests.boards.LARGE", 1)
    finish("Ann", 30)
    page, stats = ann.get("/daily/"), ann.get("/stats/").words("#daily")
    assert f"Rank {rank}" in page.words(".tiles")
    assert page.rows(".result tfoot") == [["Total", "+30", "+10", mean]]
    assert "will be in these standings in a moment" in ann.get("/daily/leaderboard/").words()
    assert not Standing.objects.filter(player__user__username="Ann")
    upkeep.sweep()
    assert ann.get("/daily/").words(".result") == page.words(".result")
    assert ann.get("/stats/").words("#daily") == stats


def test_a_past_day_has_its_own_streak_and_link(ann, clock):
    for _ in range(4):
        finish("Ann", 5)
        clock.shift(DAY)
    page = ann.get("/daily/2026-03-05/")
    assert "Streak 2 days, as of 5 Mar" in page.words(".tiles")
    assert page.words("#share-text").endswith(
        "2 days in a row. http://testserver/daily/2026-03-05/"
    )
    assert not page.select("[hx-trigger^=every]")


def test_a_half_played_practice_is_offered_again(you, clock):
    days.ensure_day(date(2026, 3, 4))
    clock.shift(DAY)
    you.sit(you.post(FOURTH))
    begun = you.game
    you.play_until("hand-over")
    you.carry_on()
    assert you.get(FOURTH).words(".billing button") == "Resume your practice"
    you.sit(you.post(FOURTH))
    assert you.game == begun
    assert "this was practice" in you.play_until("game-over").words(".unranked")
    you.sit(you.post(FOURTH))
    assert you.game != begun


@pytest.mark.parametrize(
    ("score", "bar"), [(-292, "−300"), (-200, "−200"), (13, "+25"), (999, "+1000")]
)
def test_the_field_chart_draws_each_score_where_it_belongs(ann, score, bar):
    for name in ("Ann", *"BCDEFGHIJ"):
        finish(name, score)
    bars = ann.get("/daily/").rows(".chart tbody")
    assert [row for row in bars if row[1] != "0"] == [[bar, "10"]]


def test_reading_a_day_or_its_par_writes_nothing(you, clock, django_assert_num_queries):
    attempt = finish("Ann", 5)
    day = days.with_par(attempt.day)
    with django_assert_num_queries(0):
        assert DayResult(day, attempt.game, Board(), is_ranked=False).par == 10
    clock.shift(3 * DAY)
    assert queries.day_or_404(date(2026, 3, 5), None).date == date(2026, 3, 5)
    assert "0 ranked players" in you.get("/daily/2026-03-05/").words()
    assert Day.objects.count() == 1
