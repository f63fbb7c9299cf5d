import re
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256

import pytest

from engine.cards import PACK
from engine.loretta import Level
from games.contests.daily import days, queries
from games.models import Attempt, Day, Player
from tests.games.contests.daily.field import board, finish, start_daily
from tests.visitor import cards_named

pytestmark = pytest.mark.postgres
TODAY = date(2026, 3, 4)


def test_everyone_gets_the_same_five_deals_against_expert_from_nil(you, stranger):
    start_daily(you)
    start_daily(stranger)
    yours, theirs = (
        list(
            game.hands.order_by("number").values_list(
                "deck", "dealer", "first_score", "second_score"
            )
        )
        for game in (you.game, stranger.game)
    )
    assert yours == theirs
    assert (len(set(yours)), {row[2:] for row in yours}, you.game.solo.other.level) == (
        5,
        {(0, 0)},
        "expert",
    )


def test_playing_as_master_scores_exactly_par(you):
    you.sign_up("Ann")
    start_daily(you)
    you.play_until("hand-over", Level.MASTER)
    you.carry_on()
    assert "Resume hand 2 of 5" in you.get("/daily/").words()
    you.play_until("game-over", Level.MASTER)
    page = you.get("/daily/")
    rows = page.rows(".result .paper > .figures tbody")
    assert [row[1] for row in rows] == [row[2] for row in rows]
    assert Attempt.objects.get().margins == Day.objects.get(date=TODAY).par
    assert "0 against par Par" in page.words(".tiles")
    assert page.words(".marks ol") == "= = = = ="
    assert "Days played 1 Streak 1" in you.get("/stats/").words("#daily")
    shared = page.select_one("#share-text").text
    assert not cards_named(shared)
    assert not re.search("knock|undercut|dead", shared, re.IGNORECASE)


def test_the_seed_is_published_at_the_close_and_gives_the_decks(you, clock):
    day = days.ensure_day(TODAY)
    clock.move_to(datetime(2026, 3, 5, 12, 59, tzinfo=UTC))
    assert day.seed not in str(you.get("/daily/2026-03-04/"))
    assert "practice" not in you.get("/daily/2026-03-04/").words(".billing")
    clock.shift(timedelta(minutes=1))
    seed = you.get("/daily/2026-03-04/").select_one("code").text
    assert len(seed) * 4 >= 128
    order = sorted(map(str, PACK), key=lambda card: sha256(f"{seed}/2 {card}".encode()).hexdigest())
    assert " ".join(order) == day.decks[1]


@pytest.mark.parametrize(("closing", "is_ranked"), [("12:58", True), ("13:01", False)])
def test_an_attempt_counts_until_its_date_closes(you, clock, closing, is_ranked):
    you.sign_up("Ann")
    start_daily(you)
    clock.move_to(f"2026-03-05 {closing}Z")
    assert ("still counts" in you.get("/daily/").words()) == is_ranked
    you.play_until("game-over")
    assert any(row[1] == "Ann you" for row in board(you, day="2026-03-04")) == is_ranked
    assert len(board(you)) == 1
    start_daily(you)
    assert you.game.day == date(2026, 3, 5)


@pytest.mark.parametrize("text", ["2026-03-05", "2026-02-30", "9999-12-31", "0001-01-01", "soon"])
def test_future_and_nonsense_dates_are_not_found(you, text):
    days.ensure_day(TODAY)
    days.ensure_day(date(2026, 3, 5))
    for url in (f"/daily/{text}/", f"/daily/leaderboard/?day={text}", f"/daily/{text}/1/1/"):
        assert you.get(url).response.status_code == 404
    assert you.post(f"/daily/{text}/").response.status_code == 404
    assert Day.objects.count() == 2


def test_a_guests_result_is_ranked_on_signing_up(you):
    finish("Bo", -999)
    start_daily(you)
    you.play_until("game-over")
    assert "You would place" in you.get("/daily/").words(".tiles")
    assert len(board(you)) == 2
    you.sign_up("Ann")
    assert ["1", "Ann you"] in [row[:2] for row in board(you)]


def test_signing_up_after_the_close_leaves_the_standings_frozen(you, clock):
    start_daily(you)
    you.play_until("game-over")
    clock.shift(timedelta(days=1))
    you.sign_up("Ann")
    assert len(board(you, day="2026-03-04")) == 1
    assert "Your result" in you.get("/daily/2026-03-04/").words()


def test_a_past_day_is_practice_against_its_frozen_field(you, clock, easy_par):
    finish("Top", 999)
    finish("Bottom", -999)
    clock.shift(timedelta(days=3))
    links = [link["href"] for link in you.get("/daily/calendar/").select(".calendar a")]
    assert links == [f"/daily/2026-03-0{day}/" for day in (4, 5, 6, 7)]
    you.sit(you.post(links[0]))
    assert you.send(do="hint").select(".is-hinted")
    you.play_until("game-over")
    assert "You would place 2nd of 3" in you.get(links[0]).words(".tiles")
    assert "Streak 0" in you.get(links[0]).words(".tiles")
    assert len(board(you, day="2026-03-04")) == 3
    assert you.sit(you.post(links[1])).moves


def test_a_streak_waits_for_today_and_breaks_on_a_missed_day(db, clock, easy_par):
    streaks = []
    for plays in (True, True, False, False, True):
        if plays:
            finish("Ann", 5)
        streaks.append(queries.DaysPlayed(Player.objects.get()).streak())
        clock.shift(timedelta(days=1))
    assert streaks == [1, 2, 2, 0, 1]


def test_the_calendar_shows_your_scores_month_by_month(you, clock, easy_par):
    you.sign_up("Ann")
    finish("Ann", -12)
    clock.shift(timedelta(days=30))
    april = you.get("/daily/calendar/")
    assert (april.words("h1"), april.words(".calendar b")) == ("April 2026", "")
    march = you.get("/daily/calendar/" + april.select_one(".pager a")["href"])
    assert march.words(".calendar a:has(b)") == "4 −12"


def test_a_number_too_large_for_the_database_is_not_found(you, clock, easy_par):
    player_id, huge = finish("Ann", 5).player_id, 10**20
    clock.shift(timedelta(days=1))
    for path in (f"{huge}/1", f"{player_id}/{huge}"):
        assert you.get(f"/daily/2026-03-04/{path}/").response.status_code == 404
