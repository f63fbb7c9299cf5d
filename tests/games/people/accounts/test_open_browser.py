"""Someone at a player's open browser cannot take the account, and its owner hears of changes."""

import json
from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from django.core import mail
from django.urls import reverse
from django.utils import timezone

from games.models import Player, User
from games.people.accounts.urls import urlpatterns
from tests.games.people.accounts.test_addresses import (
    ANN,
    NEW,
    NEW_PASSWORD,
    ann,  # noqa: F401
    ask_for,
    reset_mail,
    use_reset,
)
from tests.visitor import PASSWORD, Visitor, link_in

pytestmark = pytest.mark.usefixtures("ann")


def credentials():
    return list(User.objects.values("email", "password")), list(EmailAddress.objects.values())


def remove(visitor, address):
    return visitor.post("/accounts/email/", email=address, action_remove="", password=PASSWORD)


@pytest.fixture
def told(django_capture_on_commit_callbacks):
    """Runs a change, and gives the address and subject of each mail that follows its commit."""

    def run(change):
        with django_capture_on_commit_callbacks(execute=True):
            change()
            mail.outbox.clear()
        return [(*each.to, each.subject.removeprefix("Gin Rummy: ")) for each in mail.outbox]

    return run


@pytest.mark.parametrize("has_address", [True, False])
@pytest.mark.parametrize("guess", [{}, {"password": "wrong", "oldpassword": "wrong"}])
def test_no_route_changes_an_address_or_password_without_the_password(you, has_address, guess):
    if not has_address:
        remove(you, ANN)
    before, urls = credentials(), [reverse("delete-account")]
    urls += [
        reverse(route.name)
        for route in urlpatterns
        if not route.pattern.regex.groups and route.name != "account_logout"
    ]
    for url in urls:
        for action in ("action_add", "action_send", "action_remove", "action_primary"):
            address = ANN if action == "action_remove" else NEW
            you.client.post(url, {"email": address, action: "", **NEW_PASSWORD, **guess})
    assert (credentials(), you.is_signed_in) == (before, True)
    assert [each for each in mail.outbox[1:] if each.to == [NEW] and "http" in each.body] == []


def test_removing_an_address_asks_for_the_password_on_a_page_of_its_own(you):
    page = you.post("/accounts/email/", email=ANN, action_remove="")
    assert (page.words("h1"), page.words(".notice")) == ("Remove an address", "")
    page = you.post("/accounts/email/", email=ANN, action_remove="", password="wrong")
    assert page.words(".notice") == "That is not your password."
    assert remove(you, ANN).words(".notice") == f"{ANN} is removed from your account."


def test_the_admin_asks_staff_for_their_password_before_any_account(you, time_machine):
    User.objects.update(is_staff=True, is_superuser=True)
    user, player = f"/admin/games/user/{User.objects.get().pk}", Player.objects.get().pk
    form = {"username": "Ann", "email": NEW, "post": "yes", **NEW_PASSWORD}
    urls = [f"{user}/{page}/" for page in ("password", "change", "delete")]
    urls += [
        "/admin/games/user/",
        "/admin/games/user/add/",
        f"/admin/games/player/{player}/delete/",
    ]
    before = credentials()
    you.post("/accounts/reauthenticate/", password="wrong")
    assert {you.post(url, **form).words("h1") for url in urls} == {"Is it you?"}
    assert credentials() == before
    page = you.post("/accounts/reauthenticate/", password=PASSWORD, next=urls[0])
    assert page.words("h1") == "Change password: Ann"
    time_machine.move_to(timezone.now() + timedelta(minutes=5, seconds=1))
    assert you.get(urls[0]).words("h1") == "Is it you?"


def test_guesses_at_the_password_are_limited(you):
    form = {"email": NEW, "action_add": "", "password": "wrong"}
    statuses = [you.client.post("/accounts/email/", form).status_code for _ in range(11)]
    assert statuses[-2:] == [200, 429]


def test_the_old_address_is_told_once_when_another_takes_its_place(you, told):
    assert told(lambda: ask_for(you, "typo@example.com")) == []
    assert told(lambda: remove(you, "typo@example.com")) == []
    ask_for(you, NEW)
    link = mail.outbox[-1]
    assert told(lambda: you.confirm(link)) == [(ANN, "your address was changed")]
    assert told(lambda: remove(you, NEW)) == [(NEW, "your address was removed")]
    assert "removed from Ann," in mail.outbox[0].body
    assert told(lambda: remove(you, NEW)) == []


def change_password(visitor):
    return visitor.post("/accounts/password/change/", oldpassword=PASSWORD, **NEW_PASSWORD)


def test_the_address_is_told_of_a_new_password(you, told):
    expected = [(ANN, "your password was changed")]
    assert told(lambda: change_password(you)) == expected
    assert told(lambda: use_reset(Visitor(), link_in(reset_mail(ANN)))) == expected


def test_an_unconfirmed_address_is_told_nothing(stranger, told):
    assert told(lambda: stranger.sign_up("Bo", email=ANN)) == []
    assert told(lambda: change_password(stranger)) == []


def test_a_new_password_stands_though_the_mail_fails(you, told, monkeypatch, caplog):
    def refuse(*_, **__):
        raise ConnectionRefusedError

    monkeypatch.setattr("django.core.mail.EmailMessage.send", refuse)
    assert told(lambda: change_password(you)) == []
    assert "Mail was not sent" in caplog.text
    assert User.objects.get().check_password(NEW_PASSWORD["password1"])


def test_the_export_has_an_address_that_awaits_confirmation(you):
    assert "email_awaiting_confirmation" not in json.loads(you.download("json"))["account"]
    ask_for(you, NEW)
    account = json.loads(you.download("json"))["account"]
    assert (account["email"], account["email_awaiting_confirmation"]) == (ANN, NEW)
