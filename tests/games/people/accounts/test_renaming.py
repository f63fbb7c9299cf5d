"""A player changes their own name."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone

from games import jobs
from games.models import FormerName, User
from tests.visitor import PASSWORD, Visitor


@pytest.fixture
def ann(you, time_machine):
    time_machine.move_to(timezone.now())
    you.sign_up("Ann")
    return you


def rename(visitor, name, password=PASSWORD):
    return visitor.post("/accounts/name/", name=name, password=password)


def test_the_new_name_has_the_page_and_either_signs_in(ann):
    assert rename(ann, " Anna  Lee ").words("h1") == "Anna Lee"
    pages = [Visitor().client.get(f"/players/{name}/") for name in ("Ann", "anna lee")]
    assert [page.status_code for page in pages] == [404, 200]
    for name in ("ann", "ANNA LEE"):
        other = Visitor()
        other.sign_in(name)
        assert other.is_signed_in
    assert json.loads(ann.download("json"))["former_names"][0]["name"] == "Ann"


@pytest.mark.parametrize(
    ("name", "password", "fault"),
    [
        ("Anna", "a wrong guess", "not your password"),
        ("Ann", PASSWORD, "your name already"),
        ("BOB", PASSWORD, "is taken"),
        ("B0b", PASSWORD, "looks too much like"),
        ("Moderator", PASSWORD, "pass for the site’s staff"),
        ("n" * 31, PASSWORD, "at most 30"),
    ],
)
def test_a_change_is_checked_as_a_new_account_is(ann, name, password, fault):
    User.objects.create_user("Bob")
    assert fault in rename(ann, name, password).words(".notice.bad")
    assert not FormerName.objects.exists()


def test_it_changes_once_in_thirty_days_and_can_change_back(ann, time_machine):
    rename(ann, "Anna")
    time_machine.shift(timedelta(days=29))
    assert "You can next change it" in ann.get("/accounts/name/").words("main")
    assert rename(ann, "Annie").response.status_code == 409
    time_machine.shift(timedelta(days=2))
    assert rename(ann, "Ann").words("h1") == "Ann"


def test_nobody_else_has_the_old_name_or_its_like_for_ninety_days(ann, stranger, time_machine):
    rename(ann, "Anna")
    time_machine.shift(timedelta(days=89))
    jobs.clear_abandoned()
    assert "is taken" in stranger.sign_up("ann").words("main")
    assert "looks too much" in stranger.sign_up("\N{CYRILLIC CAPITAL LETTER A}nn").words("main")
    time_machine.shift(timedelta(days=2))
    stranger.sign_up("Ann")
    assert stranger.is_signed_in
    jobs.clear_abandoned()
    assert not FormerName.objects.exists()
