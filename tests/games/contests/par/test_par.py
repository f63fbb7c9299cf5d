"""Watching how Master made par, beside your own play."""

from datetime import UTC, date, datetime, timedelta

import pytest

from engine.loretta import Level, Opponent
from engine.narration import describe_ending
from games.contests.daily import days
from games.contests.par import replays
from games.contests.par.fork import MASTERS
from games.contests.services import enter, settle_par
from games.models import Contest, Player
from tests.games.contests.bare import open_contest
from tests.games.contests.daily.field import start_daily
from tests.visitor import Visitor

pytestmark = pytest.mark.usefixtures("db")
TODAY = date(2026, 3, 4)
FIRST_MASTER = Opponent.parse("master@1")


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(datetime(2026, 3, 4, 14, tzinfo=UTC))
    return time_machine


def par_page(visitor, number=1, **query):
    return visitor.get(f"/history/{visitor.game.pk}/par/{number}/", **query)


def shown_margins(day):
    return [replays.par_hand(day, number).result.points_for(0) for number in range(1, 6)]


def test_each_hand_ends_in_the_stored_par_and_shows_where_you_left_it(you):
    start_daily(you)
    you.play_until("game-over", Level.EASY)
    day = days.with_par(days.ensure_day(TODAY))
    assert shown_margins(day) == day.par
    masters, yours = replays.par_hand(day, 5), you.pov().state
    ending = describe_ending(masters.table.history[-1], masters.result, MASTERS)
    assert ending.replace(" ", "") in par_page(you, 5, step=999).words(".caption").replace(" ", "")

    links = [link["href"] for link in par_page(you, 5).select(".beside-par a")]
    step = int(links[0].removeprefix("?step="))
    assert yours.moves[: step - 1] == masters.moves[: step - 1]
    assert yours.moves[step - 1] != masters.moves[step - 1]
    hers, own = (you.get(f"/history/{you.game.pk}/par/5/{link}") for link in links[:2])
    told = [line.strip() for line in hers.words(".beside-par li p").split(".")[:2]]
    assert hers.words(".caption").startswith(told[0])
    assert own.words(".caption").startswith(told[1])
    assert you.get(links[2]).select_one("#viewer")["data-step"] == str(step - 1)


def test_playing_as_master_never_leaves_her(you):
    start_daily(you)
    you.play_until("game-over", Level.MASTER)
    assert "just as Master did, move for move" in par_page(you, 3).words(".beside-par")
    assert [par_page(you, number).response.status_code for number in (0, 6)] == [404, 404]


@pytest.mark.parametrize("is_noted", [True, False], ids=["noted", "by release 1"])
def test_a_par_made_by_an_earlier_master_is_shown_as_she_played_it(monkeypatch, is_noted):
    day = days.ensure_day(TODAY)
    with monkeypatch.context() as before_the_upgrade:
        before_the_upgrade.setattr(Opponent, "latest", lambda level: FIRST_MASTER)
        settle_par(day)
    assert day.par != list(replays.margins(day, Opponent.latest(Level.MASTER)))
    if not is_noted:
        day.par_version = None
    assert (replays.par_maker(day), shown_margins(day)) == (FIRST_MASTER, day.par)


def test_a_par_that_no_master_makes_is_refused(you, clock):
    days.ensure_day(TODAY)
    Contest.objects.update(par=[999] * 5)
    clock.shift(timedelta(days=2))
    assert "a Master that the site does not have" in you.get("/daily/2026-03-04/par/1/").words()


def test_it_is_closed_to_all_but_finishers_until_the_day_closes(you, stranger, clock):
    public = "/daily/2026-03-04/par/1/"
    start_daily(you)
    you.play_until("hand-over")
    you.carry_on()
    for page in (par_page(you), you.get(public), stranger.get(public)):
        assert (page.response.status_code, page.select(".card")) == (409, [])
    you.play_until("game-over")
    assert you.get(public).words(".beside-par h2").count("you")
    assert stranger.get(f"/history/{you.game.pk}/par/1/").response.status_code == 404
    clock.move_to(datetime(2026, 3, 5, 12, 59, tzinfo=UTC))
    assert stranger.get(public).response.status_code == 409
    clock.shift(timedelta(minutes=1))
    assert stranger.get(public, play="yours").words("h1") == "How Master made par"
    assert stranger.get("/daily/2026-03-06/par/1/").response.status_code == 404


def test_a_guests_finished_game_does_not_open_it_for_an_account_still_playing(you):
    you.sign_up("Ann")
    start_daily(you)
    guest = Visitor()
    start_daily(guest)
    guest.play_until("game-over")
    guest.sign_in("Ann")
    for page in (par_page(guest, 5), guest.get("/daily/2026-03-04/par/5/")):
        assert page.response.status_code == 409


def test_any_contest_has_it_and_no_other_game(you):
    you.finish_worked_hand()
    assert par_page(you).response.status_code == 404
    contest = open_contest(3, Level.EASY)
    you.game = enter(Player.objects.get(), contest, "<Friday>", "contest").game
    you.reload()
    you.play_until("game-over")
    page = par_page(you, 3)
    assert page.words(".hands") == "1 2 3"
    assert page.select_one(".hands a")["href"] == f"/history/{you.game.pk}/par/1/"
    assert "<Friday> . Master played against Loretta at Easy" in page.words(".beside-par")


def test_the_levels_are_played_when_a_day_is_prepared(you, monkeypatch):
    monkeypatch.setattr(days, "DAYS_AHEAD", 0)
    days.prepare_days()
    start_daily(you)
    you.play_until("game-over", Level.STANDARD)
    scores = Contest.objects.get().level_scores
    assert (set(scores), scores["standard"]) == (
        {"easy", "standard", "expert"},
        you.game.solo.margin,
    )
