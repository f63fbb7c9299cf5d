import errno
import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import pytest
from django.test import Client
from django.utils import timezone

from games.support import folders
from ginsite import alerts

SECRETS = {"card": "QH", "password": "hunter2", "token": "Zm9v-token", "cookie": "crumbs"}
logger = logging.getLogger("games.anything")


@pytest.fixture(autouse=True)
def _an_operator(settings, time_machine):
    settings.ADMINS = [("", "operator@example.com")]
    time_machine.move_to(timezone.now(), tick=False)


def fail(kind=KeyError):
    try:
        raise kind
    except kind:
        logger.exception("It failed")


def test_a_server_error_says_where_and_holds_nothing_of_the_request(db, monkeypatch, mailoutbox):
    def find_player(request):
        try:
            raise ValueError(request.build_absolute_uri())
        except ValueError as cause:
            raise KeyError(f"{request.POST} {request.COOKIES}") from cause

    monkeypatch.setattr("games.friends.views.find_player", find_player)
    client = Client(raise_request_exception=False)
    client.cookies["any"] = SECRETS["cookie"]
    assert client.post(f"/friends/{SECRETS['token']}/?move=QH", SECRETS).status_code == 500
    (mail,) = mailoutbox
    assert mail.to == ["operator@example.com"]
    assert mail.subject == "[localhost] Server error: KeyError at /friends/<slug:token>/"
    assert "ValueError, by way of" in mail.body
    assert "in invitation" in mail.body
    assert [secret for secret in SECRETS.values() if secret in mail.subject + mail.body] == []


@pytest.mark.parametrize(
    ("name", "message", "said"),
    [
        ("games.pages", ["Database unavailable: %s", "QH"], "Database unavailable: …"),
        ("asyncio", ["Never retrieved: QH"], "asyncio"),
    ],
)
def test_a_logged_value_is_left_out(mailoutbox, name, message, said):
    logging.getLogger(name).error(*message)
    assert mailoutbox[0].subject == f"[localhost] Server error: {said}"
    assert "QH" not in mailoutbox[0].body


def test_what_the_site_refuses_on_purpose_is_no_alert(db, client, mailoutbox):
    assert client.get("/", headers={"Host": "other.example"}).status_code == 400
    assert client.get("/nowhere/").status_code == 404
    logging.getLogger("django.request").error("Service Unavailable: %s", "/")
    assert mailoutbox == []


def test_a_fault_is_mailed_daily_and_server_errors_hourly(mailoutbox, time_machine):
    counts = []
    for minutes in (0, 59, 2, 61, 24 * 60):
        time_machine.shift(timedelta(minutes=minutes))
        for kind in (KeyError, ValueError) * 3:
            fail(kind)
        counts.append(len(mailoutbox))
    assert counts == [1, 1, 2, 2, 3]


def test_server_errors_do_not_hide_a_failed_backup(mailoutbox):
    fail()
    logging.getLogger("games.operating.backups").error("The backup failed. %s", "No room.")
    assert mailoutbox[1].subject == "[localhost] The backup failed"
    assert "No room." in mailoutbox[1].body


def test_threads_and_other_processes_send_one_between_them(mailoutbox):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(fail, [KeyError] * 16))
    folders._raised_until.clear()
    fail()
    assert len(mailoutbox) == 1


def test_a_full_disk_neither_silences_alerts_nor_lets_them_flood(mailoutbox, monkeypatch):
    def no_room(*args, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "mkdir", no_room)
    fail()
    fail()
    assert len(mailoutbox) == 1


def test_an_alert_that_was_not_sent_is_tried_again_soon(mailoutbox, monkeypatch, time_machine):
    def refuse(*args):
        raise ConnectionRefusedError

    with monkeypatch.context() as patch:
        patch.setattr(alerts, "mail_admins", refuse)
        fail()
    fail()
    assert mailoutbox == []
    time_machine.shift(timedelta(minutes=5))
    fail()
    assert len(mailoutbox) == 1
