"""Signing up, signing in and deleting, while another tab of the same browser plays."""

from copy import deepcopy
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.test import Client
from django.utils import timezone

from games import jobs
from games.models import Attempt, Game, Player, StoredMove, User
from games.people.accounts import services
from tests.engine.positions import WORKED
from tests.games.test_races import at_once
from tests.visitor import PASSWORD, SESSION_COOKIE

HTMX = {"HX-Request": "true"}
at_one_instant = pytest.mark.django_db(transaction=True)


def tab_of(visitor):
    """Its requests left with the cookies that the browser has now."""
    tab = Client()
    tab.cookies = deepcopy(visitor.client.cookies)
    return tab


def together(*acts):
    waiting = list(acts)
    return at_once(len(acts), lambda: waiting.pop()())


def test_a_move_on_its_way_during_a_sign_up_is_told_to_try_again(you):
    you.start(WORKED)
    tab, game = tab_of(you), you.game
    you.sign_up("Ann")
    table, move = game.get_absolute_url(), {"move": "take", "revision": game.revision}
    answer = tab.post(table, move, headers=HTMX)
    assert (answer.status_code, SESSION_COOKIE in answer.cookies) == (503, False)
    assert answer.text == "You have just signed in on another tab. Please try again."
    assert tab_of(you).post(table, move, headers=HTMX).status_code == 200
    assert StoredMove.objects.count() == 1


@pytest.mark.parametrize("changes_password", [False, True])
def test_a_game_begun_with_the_old_cookie_makes_no_guest(you, changes_password):
    you.start()
    tab = tab_of(you)
    you.sign_up("Ann")
    if changes_password:
        tab, new = tab_of(you), dict.fromkeys(["password1", "password2"], "quite another phrase")
        you.post("/accounts/password/change/", oldpassword=PASSWORD, **new)
    answer = tab.post("/daily/")
    assert (answer.status_code, SESSION_COOKIE in answer.cookies) == (503, False)
    assert (Player.objects.get(), Attempt.objects.count()) == (User.objects.get().player, 0)


def test_the_old_cookie_opens_nothing_and_is_soon_a_strangers(you, time_machine):
    you.start(WORKED)
    tab, table = tab_of(you), you.game.get_absolute_url()
    you.sign_up("Ann")
    answers = [tab.get(page) for page in ("/accounts/", "/accounts/export.json", table)]
    assert [answer.status_code for answer in answers] == [302, 404, 503]
    assert not any(SESSION_COOKIE in answer.cookies for answer in answers)
    time_machine.move_to(timezone.now() + timedelta(seconds=16))
    assert (tab.get(table).status_code, tab.post("/").status_code) == (404, 302)


@at_one_instant
@pytest.mark.parametrize("round_", range(3))
def test_games_begun_during_a_sign_up_reach_the_account_or_are_refused(you, round_):
    you.start(WORKED)
    tab, began = tab_of(you), []

    def begin_games():
        for _ in range(6):
            answer = tab.post("/", {"level": "easy"})
            began.append(tab.post("/", {"level": "easy"}) if answer.status_code == 307 else answer)

    together(lambda: you.sign_up("Ann"), begin_games)
    statuses = [answer.status_code for answer in began]
    assert set(statuses) <= {302, 503}
    assert not any(SESSION_COOKIE in answer.cookies for answer in began)
    assert Player.objects.get().games.count() == Game.objects.count() == 1 + statuses.count(302)


@at_one_instant
@pytest.mark.parametrize("round_", range(3))
def test_an_account_is_deleted_whatever_its_other_tabs_are_doing(you, round_):
    you.sign_up("Ann")
    you.start(WORKED)
    mover, beginner, game, statuses = tab_of(you), tab_of(you), you.game, set()

    def take_and_undo():
        for step, deed in enumerate([{"move": "take"}, {"do": "undo"}] * 4):
            form = {**deed, "revision": game.revision + step}
            statuses.add(mover.post(game.get_absolute_url(), form, headers=HTMX).status_code)

    def begin_games():
        statuses.update(beginner.post("/", {"level": "easy"}).status_code for _ in range(4))

    together(lambda: you.post("/accounts/delete/", password=PASSWORD), take_and_undo, begin_games)
    assert statuses <= {200, 302, 307, 404}
    assert not User.objects.exists()
    assert not Game.objects.filter(pk=game.pk).exists()
    assert not Game.objects.exclude(chairs__player__isnull=False).exists()


def test_a_deletion_that_is_cut_short_is_finished_by_housekeeping(you, monkeypatch):
    def fail(games):
        raise OperationalError

    you.sign_up("Ann")
    you.start()
    with monkeypatch.context() as patch:
        patch.setattr(services, "_delete_games", fail)
        you.post("/accounts/delete/", password=PASSWORD)
    assert (User.objects.count(), Game.objects.count()) == (0, 1)
    jobs.clear_abandoned()
    assert (Player.objects.count(), Game.objects.count()) == (0, 0)
