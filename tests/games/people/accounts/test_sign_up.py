import unicodedata

import pytest
from django.contrib.auth.hashers import make_password

from games.models import Game, Player, User
from ginsite import settings as real_settings
from tests.engine.positions import WORKED
from tests.visitor import PASSWORD, SESSION_COOKIE, Visitor


@pytest.mark.parametrize("name", ["Zoë", "Анна", "李小龍", "अनीता", "Mary-Jo O'Neil"])
def test_names_in_any_script_are_welcome(you, name):
    you.sign_up(name)
    assert you.get("/accounts/").words("h1") == name


@pytest.mark.parametrize(
    "spelling",
    ["ÉLODIE", "élodie", unicodedata.normalize("NFD", "Élodie"), "É\uff4codie", " Élodie "],
)
def test_one_name_has_many_spellings(you, stranger, spelling):
    you.sign_up("Élodie")
    assert "That name is taken." in stranger.sign_up(spelling).words(".notice")
    stranger.sign_in(spelling)
    assert stranger.is_signed_in


@pytest.mark.parametrize("name", ["Loretta", "LORETTA", "\uff2coretta", "L\u043eretta", "Loretta."])
def test_loretta_is_reserved(you, name):
    assert "reserved" in you.sign_up(name).words(".notice")


@pytest.mark.parametrize(
    "name", ["<b>x</b>", "a@b.c", "Ann\u200b", "\u202eAnn", "\u3164", "...", "x" * 31, "\ufdfa" * 5]
)
def test_a_bad_name_is_refused_with_a_reason(you, name):
    assert you.sign_up(name).words(".notice.bad")
    assert not User.objects.exists()


def test_sign_in_by_email_in_any_case_then_sign_out(you, stranger, mailoutbox):
    you.sign_up("Ann", email="Ann@Example.com")
    you.confirm(mailoutbox[0])
    stranger.sign_in("ANN@example.COM")
    assert stranger.is_signed_in
    stranger.post("/accounts/logout/")
    assert not stranger.is_signed_in


def test_passwords_are_hashed_with_argon2(settings):
    settings.PASSWORD_HASHERS = real_settings.PASSWORD_HASHERS
    assert make_password(PASSWORD).startswith("argon2$argon2id$")


def test_change_password(you, stranger):
    you.sign_up("Ann")
    new = "quite another phrase"
    you.post("/accounts/password/change/", oldpassword=PASSWORD, password1=new, password2=new)
    assert "do not match" in stranger.sign_in("Ann").words(".notice")
    stranger.sign_in("Ann", new)
    assert stranger.is_signed_in


def test_wrong_passwords_are_limited_however_the_name_is_spelled(you, stranger):
    you.sign_up("Ann")
    for name in ("ann", "ANN", "\uff21nn", "A\uff4en", "An\uff4e"):
        stranger.sign_in(name, "wrong")
    assert "Too many failed" in stranger.sign_in("Ann").words(".notice")
    assert not stranger.is_signed_in


def test_sign_ups_are_limited(you):
    pages = [you.sign_up("") for _ in range(21)]
    assert [page.response.status_code for page in pages[-2:]] == [200, 429]
    assert "Too many tries" in pages[-1].words("main")


def test_a_guest_signs_up_mid_hand_and_goes_on_at_another_device(you, stranger):
    you.start(WORKED)
    you.play("take")
    you.sign_up("Ann")
    assert you.play("knock QD").phase == "layoff"
    stranger.sign_in("ann")
    assert stranger.get(you.game.get_absolute_url()).phase == "layoff"


def test_signing_in_joins_a_guests_games_and_settings_to_the_accounts(you, stranger):
    you.sign_up("Ann")
    you.start()
    stranger.start()
    Player.objects.exclude(user=None).update(settings={"speed": "fast", "volume": 10})
    Player.objects.filter(user=None).update(settings={"volume": 90})
    old_session = Visitor()
    old_session.client.cookies[SESSION_COOKIE] = stranger.client.cookies[SESSION_COOKIE].value
    stranger.sign_in("Ann")
    player = Player.objects.get()
    assert (player.games.count(), player.settings) == (2, {"speed": "fast", "volume": 90})
    assert old_session.get(stranger.game.get_absolute_url()).response.status_code == 503


def test_signing_out_leaves_no_game_in_the_browser(you):
    you.start()
    you.sign_up("Ann")
    you.post("/accounts/logout/")
    assert you.get(you.game.get_absolute_url()).response.status_code == 404


def test_deleting_an_account_takes_the_password_and_everything_else(you, stranger):
    stranger.start()
    you.sign_up("Ann")
    you.finish_worked_hand()
    assert "not your password" in you.post("/accounts/delete/", password="x").words(".notice")
    you.post("/accounts/delete/", password=PASSWORD)
    assert (User.objects.count(), list(Game.objects.all())) == (0, [stranger.game])
    assert not you.is_signed_in
