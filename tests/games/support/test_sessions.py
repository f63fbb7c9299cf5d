from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.models import User
from tests.visitor import SESSION_COOKIE

pytestmark = pytest.mark.postgres


@pytest.mark.parametrize("key", ["a" * 32, "a" * 31 + "\0"])
def test_a_made_up_session_key_is_never_adopted(you, key):
    you.client.cookies[SESSION_COOKIE] = key
    you.start()
    assert you.client.cookies[SESSION_COOKIE].value != key


def test_an_expired_session_opens_nothing(you):
    you.start()
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    assert you.get(you.game.get_absolute_url()).response.status_code == 404


def test_a_deactivated_account_is_signed_out(you):
    you.sign_up("Ann")
    you.start()
    User.objects.update(is_active=False)
    assert you.get(you.game.get_absolute_url()).response.status_code == 404


def as_before_the_upgrade(visitor):
    cookies = visitor.client.cookies
    cookies["sessionid"] = cookies.pop(SESSION_COOKIE).value


@pytest.mark.parametrize("has_account", [False, True])
def test_a_session_under_the_old_name_moves_to_the_new_even_a_year_later(
    you, time_machine, has_account
):
    if has_account:
        you.sign_up("Ann")
    you.start()
    as_before_the_upgrade(you)
    time_machine.move_to(timezone.now() + timedelta(days=399))
    first = you.get("/rules/").response
    assert "sessionid" not in first.cookies
    assert first.cookies[SESSION_COOKIE]["max-age"] == 400 * 24 * 60 * 60
    you.client.cookies["sessionid"] = "another0sites0session0key0000000"
    assert (you.reload().response.status_code, you.is_signed_in) == (200, has_account)


def test_the_old_cookie_does_not_undo_signing_out(you):
    you.sign_up("Ann")
    as_before_the_upgrade(you)
    you.post("/accounts/logout/")
    you.client.cookies.pop(SESSION_COOKIE, None)
    assert "Sign in" in you.get("/").words("#menu")


def test_another_sites_cookies_are_neither_used_nor_touched(you):
    theirs = dict.fromkeys(["sessionid", "csrftoken", "messages", "settings"], "a" * 32)
    you.client.cookies.load(theirs)
    you.get("/")
    assert SESSION_COOKIE not in you.client.cookies
    you.start()
    assert you.sign_up("Ann").words(".notice") == "Signed in as Ann."
    you.post("/accounts/logout/")
    held = {name: cookie.value for name, cookie in you.client.cookies.items()}
    assert {name: held[name] for name in held if not name.startswith("gin_")} == theirs
    assert not any("a" * 32 in held[name] for name in held if name not in theirs)
