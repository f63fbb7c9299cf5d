"""A game and a day keep the Loretta that they began with."""

import pytest

from engine.loretta import Level, Opponent, opponent
from games.contests.daily import dates, days
from games.contests.services import settle_par
from games.models import Game
from tests.engine.positions import WORKED
from tests.games.contests.daily.field import start_daily

TODAYS = str(Opponent.latest(Level.EXPERT))
UPGRADED = f"expert@{Opponent.latest(Level.EXPERT).version + 1}"


@pytest.fixture
def asked(monkeypatch):
    """Each opponent that is asked for a move, with the view that she is given."""
    calls, choose = [], Opponent.choose
    monkeypatch.setattr(
        Opponent, "choose", lambda self, view: calls.append((self, view)) or choose(self, view)
    )
    return calls


def upgrade_expert(monkeypatch):
    recipes = opponent._RECIPES
    monkeypatch.setitem(recipes, Level.EXPERT, [*recipes[Level.EXPERT], *recipes[Level.EASY]])


def opponents_in_a_turn(you, asked):
    asked.clear()
    for _ in range(3):
        you.play(you.page.moves[0])
    return {str(who) for who, _ in asked}


def test_a_game_and_its_replay_keep_her_and_a_new_game_gets_the_latest(you, asked, monkeypatch):
    you.start(level="expert")
    upgrade_expert(monkeypatch)
    assert opponents_in_a_turn(you, asked) == {TODAYS}
    you.sit(you.post(f"{you.game.get_absolute_url()}replay/"))
    assert opponents_in_a_turn(you, asked) == {TODAYS}
    you.start(level="expert")
    assert opponents_in_a_turn(you, asked) == {UPGRADED}


def test_a_day_keeps_her_for_those_who_start_after_an_upgrade(you, asked, monkeypatch):
    day = days.ensure_day(dates.today())
    upgrade_expert(monkeypatch)
    start_daily(you)
    assert opponents_in_a_turn(you, asked) == {TODAYS}
    settle_par(day)
    assert {str(who) for who, _ in asked if who.level is Level.EXPERT} == {TODAYS}
    assert str(days.ensure_day(day.date + dates.ONE_DAY).opponent) == UPGRADED


def test_master_is_given_the_score(you, asked):
    you.start(WORKED, level="master")
    Game.objects.update(first_points=40, second_points=70)
    you.play("take, knock QD")
    you.play_until("hand-over")
    asked.clear()
    you.carry_on()
    assert {(view.score, view.opponent_score) for _, view in asked} == {(70, 63)}
