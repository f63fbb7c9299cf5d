import re
from contextlib import contextmanager
from unittest.mock import patch

import pytest
from django.core.mail import EmailMessage
from django.test import Client

from games.models import MailWish
from tests.games.friends.pair import Friend, meet, member
from tests.visitor import PASSWORD


@pytest.fixture
def ann(db, mailoutbox):
    """She has a confirmed address, and has asked for mails."""
    person = Friend()
    person.sign_up("Anna", email="ann@example.com")
    person.confirm(mailoutbox.pop())
    person.post("/friends/mails/", mails="on")
    return person


@pytest.fixture
def sweep(deliver_after, mailoutbox):
    def mails_after(**delay):
        mailoutbox.clear()
        deliver_after(**delay)
        return list(mailoutbox)

    return mails_after


def her_turn(ann, **options):
    """Makes it Ann's turn in a game that she is not looking at."""
    bob, _ = meet(Friend(), ann, **options)
    bob.play("pass")
    return bob


def test_a_turn_that_stays_unread_gets_one_mail(ann, sweep):
    her_turn(ann)
    assert sweep(minutes=9) == []
    (mail,) = sweep(minutes=2)
    assert mail.to == ["ann@example.com"]
    assert mail.subject == "Gin Rummy: Your turn against Ann (guest)"
    assert f"http://testserver{ann.game.get_absolute_url()}" in mail.body
    assert sweep(days=3) == []


def test_what_was_pushed_or_read_is_not_mailed(ann, sweep, service):
    her_turn(ann)
    ann.reload()
    assert sweep(minutes=11) == []
    ann.client.post("/notices/push/", service.subscription("phone"))
    her_turn(ann)
    assert (sweep(minutes=11), len(service.received)) == ([], 1)


def test_other_kinds_are_mailed_only_if_asked_for(ann, sweep):
    her_turn(ann).send(do="resign")
    assert sweep(minutes=11) == []
    ann.post("/notices/settings/", topics=["end"], mails="all")
    her_turn(ann).send(do="resign")
    assert len(sweep(minutes=11)) == 1


def test_at_most_one_a_day_for_a_game_even_if_asked_for_again(ann, sweep):
    other = her_turn(ann)
    sweep(minutes=11)
    ann.reload()
    ann.play("pass")
    ann.post("/friends/mails/", mails="off")
    ann.post("/friends/mails/", mails="on")
    other.reload()
    other.play("stock, discard QD")
    assert sweep(hours=23) == []
    assert len(sweep(hours=1)) == 1


def test_live_games_and_finished_ones_send_none(ann, sweep):
    her_turn(ann, pace="live")
    her_turn(ann).send(do="resign")
    assert sweep(minutes=11) == []


def test_the_link_stops_them_without_signing_in_but_only_when_pressed(ann, sweep):
    her_turn(ann)
    (mail,) = sweep(minutes=11)
    stop = re.findall(r"http://\S+", mail.body)[-1]
    assert mail.extra_headers["List-Unsubscribe"] == f"<{stop}>"
    Friend().get(stop)
    assert MailWish.objects.exists()
    assert "have been stopped" in Friend().post(stop).words("main")
    her_turn(ann)
    assert sweep(minutes=11) == []


def test_only_a_confirmed_address_is_mailed(ann, sweep):
    assert "confirmed address" in member("Cy").post("/friends/mails/", mails="on").words("main")
    her_turn(ann)
    ann.post("/accounts/email/", email="ann@example.com", action_remove="", password=PASSWORD)
    assert sweep(minutes=11) == []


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
    her_turn(ann)
    with refusing():
        sweep(minutes=11)
    assert [len(sweep(minutes=wait)) for wait in (0.1, 1, 600)] == [0, 1, 0]


def test_it_is_tried_six_times_at_most(ann, sweep):
    her_turn(ann)
    with refusing() as tried:
        for _ in range(8):
            sweep(hours=4)
    assert len(tried) == 6


def test_a_mail_provider_can_stop_them_with_one_post(ann, sweep):
    her_turn(ann)
    (mail,) = sweep(minutes=11)
    name, value = mail.extra_headers["List-Unsubscribe-Post"].split("=")
    link = mail.extra_headers["List-Unsubscribe"].strip("<>")
    assert Client(enforce_csrf_checks=True).post(link, {name: value}).status_code == 200
    assert not MailWish.objects.exists()
