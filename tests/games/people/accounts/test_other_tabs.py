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


def test_a_move_on_its_way_during_a_sign_up_is_made_and_signs_nobody_out(you):
    you.start(WORKED)
    tab, game = tab_of(you), you.game
    you.sign_up("Ann")
    move = {"move": "take", "revision": game.revision}
    answer = tab.post(game.get_absolute_url(), move, headers=HTMX)
    assert (answer.status_code, StoredMove.objects.count()) == (200, 1)
    assert SESSION_COOKIE not in answer.cookies


def test_a_game_begun_with_the_old_cookie_is_the_accounts(you):
    you.get("/")
    you.start()
    tab = tab_of(you)
    you.sign_up("Ann")
    assert SESSION_COOKIE not in tab.post("/daily/").cookies
    assert Attempt.objects.get().player == Player.objects.get() == User.objects.get().player


def test_the_old_cookie_opens_no_page_of_the_account_and_soon_no_table(you, time_machine):
    you.start(WORKED)
    tab, table = tab_of(you), you.game.get_absolute_url()
    you.sign_up("Ann")
    pages = ["/accounts/", "/accounts/export.json", table]
    assert [tab.get(page).status_code for page in pages] == [302, 404, 200]
    time_machine.move_to(timezone.now() + timedelta(seconds=16))
    assert tab.get(table).status_code == 404


def test_signing_out_takes_the_latchkey_back(you):
    you.start(WORKED)
    tab = tab_of(you)
    you.sign_up("Ann")
    you.post("/accounts/logout/")
    assert tab.get(you.game.get_absolute_url()).status_code == 404


@at_one_instant
def test_a_new_visitor_with_several_tabs_is_one_guest_with_one_attempt(you):
    you.get("/daily/")
    answers = at_once(4, lambda: tab_of(you).post("/daily/"))
    assert {answer.url for answer in answers} == {Game.objects.get().get_absolute_url()}
    assert Player.objects.count() == 1


@at_one_instant
@pytest.mark.parametrize("round_", range(3))
def test_games_begun_during_a_sign_up_all_reach_the_account(you, round_):
    you.start(WORKED)
    tab, began = tab_of(you), []

    def begin_games():
        for _ in range(6):
            answer = tab.post("/", {"level": "easy"})
            began.append(tab.post("/", {"level": "easy"}) if answer.status_code == 307 else answer)

    together(lambda: you.sign_up("Ann"), begin_games)
    assert {answer.status_code for answer in began} == {302}
    assert Player.objects.get().games.count() == Game.objects.count() == 7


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
