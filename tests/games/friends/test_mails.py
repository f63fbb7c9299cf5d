import re
from contextlib import contextmanager
from datetime import timedelta
from unittest.mock import patch

import pytest
from django.core.mail import EmailMessage
from django.test import Client
from django.utils import timezone

from games.friends import reminders
from games.models import Reminder
from tests.games.friends.pair import Friend, meet, member
from tests.visitor import PASSWORD


@pytest.fixture
def ann(mailoutbox):
    """She has a confirmed address, and has asked for mails."""
    person = Friend()
    person.sign_up("Ann", email="ann@example.com")
    person.confirm(mailoutbox.pop())
    person.post("/friends/mails/", mails="on")
    return person


@pytest.fixture
def sweep(time_machine, mailoutbox):
    def mails_after(**delay):
        time_machine.move_to(timezone.now() + timedelta(**delay))
        mailoutbox.clear()
        reminders.send_due()
        reminders.send_due()
        return list(mailoutbox)

    return mails_after


def test_a_player_who_is_away_gets_one_mail_for_the_turn(ann, sweep):
    meet(ann)
    assert sweep(seconds=1) == []
    (mail,) = sweep(minutes=1)
    assert (mail.to, mail.subject) == (
        ["ann@example.com"],
        "Gin Rummy: Bob (guest) is waiting for you",
    )
    assert f"http://testserver{ann.game.get_absolute_url()}" in mail.body
    assert sweep(days=3) == []


def test_at_most_one_a_day_for_a_game_even_if_asked_for_again(ann, sweep):
    _, bob = meet(ann)
    sweep(minutes=1)
    ann.play("pass")
    assert sweep(minutes=1) == []
    bob.move()
    ann.post("/friends/mails/", mails="off")
    ann.post("/friends/mails/", mails="on")
    while bob.page.phase != "waiting":
        bob.move()
    assert sweep(hours=23) == []
    assert len(sweep(hours=1)) == 1


def test_live_games_and_finished_ones_send_none(ann, sweep):
    meet(ann, pace="live")
    meet(ann)[1].send(do="resign")
    assert sweep(minutes=1) == []


def test_the_link_stops_them_without_signing_in_but_only_when_pressed(ann, sweep):
    meet(ann)
    (mail,) = sweep(minutes=1)
    stop = re.findall(r"http://\S+", mail.body)[-1]
    assert mail.extra_headers["List-Unsubscribe"] == f"<{stop}>"
    Friend().get(stop)
    assert Reminder.objects.exists()
    assert "have been stopped" in Friend().post(stop).words("main")
    meet(ann)
    assert sweep(minutes=1) == []


def test_only_a_confirmed_address_is_mailed(ann, sweep):
    assert "confirmed address" in member("Cy").post("/friends/mails/", mails="on").words("main")
    meet(ann)
    ann.post("/accounts/email/", email="ann@example.com", action_remove="", password=PASSWORD)
    assert sweep(minutes=1) == []


def test_the_form_leads_back_only_to_our_own_pages(ann):
    for back, expected in [("/history/", "/history/"), ("//evil.example/", "/friends/")]:
        assert ann.client.post("/friends/mails/", {"next": back}).url == expected


@contextmanager
def refusing():
    """Each mail that is tried, by a server that refuses them all."""
    tried = []

    def refuse(mail):
        tried.append(mail)
        raise OSError

    with patch.object(EmailMessage, "send", refuse):
        yield tried


def test_a_mail_that_fails_is_tried_again_and_then_sent_once(ann, sweep):
    meet(ann)
    with refusing():
        sweep(minutes=1)
    assert [len(sweep(minutes=wait)) for wait in (0.5, 1, 600)] == [0, 1, 0]


def test_it_is_tried_five_times_at_most(ann, sweep):
    meet(ann)
    with refusing() as tried:
        for _ in range(8):
            sweep(hours=4)
    assert len(tried) == 5


def test_a_mail_provider_can_stop_them_with_one_post(ann, sweep):
    meet(ann)
    (mail,) = sweep(minutes=1)
    name, value = mail.extra_headers["List-Unsubscribe-Post"].split("=")
    link = mail.extra_headers["List-Unsubscribe"].strip("<>")
    assert Client(enforce_csrf_checks=True).post(link, {name: value}).status_code == 200
    assert not Reminder.objects.exists()
