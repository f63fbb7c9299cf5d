"""The site calls time by itself, at both paces, and never across an outage."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.contests.tournaments import progress
from games.friends import heartbeat
from games.models import Game
from games.support import outages
from tests.engine.positions import WORKED
from tests.games.contests.tournaments.evening import (
    HOUR,
    enter,
    paired,
    standings,
    start,
    table_of,
    told,
    under_way,
)
from tests.games.friends.pair import HTMX, Friend, dealt

SECOND, MINUTE, DAY = timedelta(seconds=1), timedelta(minutes=1), timedelta(days=1)


@pytest.fixture
def wait(time_machine):
    """Lets time pass on a sound site, with as few beats as the pace can tell from many."""

    def time_passes(length, step=3 * SECOND, each_step=lambda: None):
        for _ in range(length // step):
            time_machine.shift(step)
            each_step()
            heartbeat.beat()
        progress.move_all_on()

    return time_passes


def sit_down(tournament, *members):
    """Brings both players to a table where the first of those returned is to move."""
    for member in members:
        member.sit(member.post(tournament.get_absolute_url()))
    return sorted(members, key=lambda member: not member.page.moves)


def game_of(tournament):
    return table_of(tournament, "Ann").game


def test_one_who_stays_away_loses_and_is_left_out_until_they_return(club, ann, bob, wait):
    cup = under_way(club, "Ann Bob", rounds=3)
    comes, stays = (
        (ann, bob) if game_of(cup).seats[game_of(cup).awaits].player == bob.player else (bob, ann)
    )
    comes.post(cup.get_absolute_url())
    wait(MINUTE)
    assert (
        told(str(stays.player))[0]
        == f"Time is called: you have 30 seconds to move against {comes.player}"
    )
    for name in ("Cy", "Di"):
        enter(cup, name)
    wait(30 * SECOND)
    assert not game_of(cup).finished_at
    wait(3 * SECOND)
    assert standings(cup)[0][1:] == (str(comes.player), 1, 0)
    assert stays.get(cup.get_absolute_url()).words(".next-step h2") == "You missed a game"
    assert str(stays.player) not in paired(start(cup))
    assert (
        stays.post(cup.get_absolute_url()).words(".next-step h2")
        == "You are in from the next round"
    )


def test_two_who_stay_away_both_lose(club, ann, wait):
    cup = under_way(club, "Ann Bob")
    wait(93 * SECOND)
    assert [place[2:] for place in standings(cup)] == [(0, 1), (0, 1)]
    assert ann.get(game_of(cup).get_absolute_url()).words("#headline") == "Both lose"
    assert "Over, after 1 round" in ann.get(cup.get_absolute_url()).words(".stage")


def test_coming_late_gains_no_time_and_no_player_calls_it(club, ann, bob, wait):
    cup = under_way(club, "Ann Bob")
    wait(45 * SECOND)
    mover, other = sit_down(cup, ann, bob)
    assert mover.reload().words("#turn") == "Your turn 0:15"
    page = other.post(f"{other.game.get_absolute_url()}across/", do="call-time")
    assert "the site calls time by itself" in page.words()


def test_a_move_answers_the_call(club, ann, bob, wait):
    cup = under_way(club, "Ann Bob")
    mover, _ = sit_down(cup, ann, bob)
    wait(90 * SECOND)
    assert "Time called: move or lose" in mover.reload().words("#turn")
    mover.play("pass")
    wait(57 * SECOND)
    assert (game_of(cup).finished_at, game_of(cup).time_called_at) == (None, None)


def test_the_site_deals_if_neither_goes_on(club, ann, bob, wait):
    with dealt(WORKED):
        cup = under_way(club, "Ann Bob", hands=3)
    mover, other = sit_down(cup, ann, bob)
    mover.reload()
    mover.play("take, knock QD")
    wait(MINUTE)
    assert game_of(cup).hand_number == 2
    assert other.reload().words("#turn").startswith("New hand")
    wait(93 * SECOND)
    assert game_of(cup).stopped == "time"


@pytest.mark.parametrize("seconds_in", [0, 30, 57, 63, 90])
def test_an_outage_forfeits_nobody_in_an_evening(club, wait, time_machine, seconds_in):
    cup = under_way(club, "Ann Bob")
    wait(seconds_in * SECOND)
    time_machine.shift(HOUR)
    left = 93 if seconds_in < 60 else 33
    wait(left * SECOND)
    assert not game_of(cup).finished_at
    wait(3 * SECOND)
    assert standings(cup)[0][3] == 1


def test_a_database_that_refuses_moves_stops_the_clock(club, wait):
    cup = under_way(club, "Ann Bob")
    wait(2 * MINUTE, each_step=outages.note_failure)
    assert not game_of(cup).finished_at


def test_clocks_stand_while_the_open_pages_cannot_reach_the_site(club, ann, wait):
    cup = under_way(club, "Ann Bob")

    def poll():
        ann.client.get(cup.get_absolute_url(), {"seen": f"{cup.revision}.0"}, headers=HTMX)

    poll()
    wait(2 * MINUTE)
    assert not game_of(cup).time_called_at
    wait(93 * SECOND, each_step=poll)
    assert not game_of(cup).finished_at
    wait(3 * SECOND, each_step=poll)
    assert game_of(cup).finished_at


def test_a_visit_without_scripts_ends_that_silence(club, ann, wait):
    cup = under_way(club, "Ann Bob")
    ann.client.get(cup.get_absolute_url(), headers=HTMX)
    wait(MINUTE)
    ann.get(cup.get_absolute_url())
    wait(96 * SECOND)
    assert game_of(cup).finished_at


def test_a_waiting_page_that_vanishes_holds_a_call_only_briefly(club, ann, bob, wait):
    cup = under_way(club, "Ann Bob")
    _, other = sit_down(cup, ann, bob)
    wait(MINUTE)
    other.client.get(f"{other.game.get_absolute_url()}across/", {"watching": ""})
    wait(60 * SECOND)
    assert not game_of(cup).finished_at
    wait(9 * SECOND)
    assert game_of(cup).finished_at


def test_over_days_a_turn_has_two_days_in_which_the_site_was_up(club, ann, bob, wait, time_machine):
    cup = under_way(club, "Ann Bob", pace="relaxed")
    mover, other = sit_down(cup, ann, bob)
    assert mover.page.words("#turn") == "Your turn by Fri 12:00"
    wait(HOUR, step=3 * MINUTE)
    time_machine.shift(3 * DAY)
    wait(3 * MINUTE, step=3 * MINUTE)
    time_machine.shift(46 * HOUR)
    Game.objects.update(served_until=timezone.now())
    wait(57 * MINUTE, step=3 * MINUTE)
    assert not game_of(cup).time_called_at
    wait(6 * MINUTE, step=3 * MINUTE)
    assert "you have an hour to move" in told(str(mover.player))[0]
    wait(54 * MINUTE, step=3 * MINUTE)
    time_machine.shift(DAY)
    wait(HOUR, step=3 * MINUTE)
    assert not game_of(cup).finished_at
    wait(6 * MINUTE, step=3 * MINUTE)
    assert standings(cup)[0][1:] == (str(other.player), 1, 0)


def test_a_friends_live_table_cannot_start_beside_a_tournaments(club, ann):
    link = ann.post("/friends/", pace="live").select_one("[data-invite]")["data-invite"]
    under_way(club, "Ann Bob")
    assert "Ann is playing in a tournament" in Friend().post(link).words()
    assert "You are playing in a tournament" in ann.post(Friend().invite(pace="live")).words()
    assert ann.post(Friend().invite(pace="relaxed")).phase
