from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.models import User


@pytest.mark.parametrize("key", ["a" * 32, "a" * 31 + "\0"])
def test_a_made_up_session_key_is_never_adopted(you, key):
    you.client.cookies["sessionid"] = key
    you.start()
    assert you.client.cookies["sessionid"].value != key


def test_an_expired_session_opens_nothing(you):
    you.start()
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    assert you.get(you.game.get_absolute_url()).response.status_code == 404


def test_a_deactivated_account_is_signed_out(you):
    you.sign_up("Ann")
    you.start()
    User.objects.update(is_active=False)
    assert you.get(you.game.get_absolute_url()).response.status_code == 404
