import logging
import os
import re
import socket
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing
from importlib.resources import files

import pytest

from games.support.limits import address_of
from ginsite.logs import DiscreetFormatter
from tests.engine.positions import WORKED_HAND

PRODUCTION = {"GIN_SITE_URL": "https://gin.example.com", "GIN_SECRET_KEY": "0123456789abcdef" * 4}
BEHIND_A_PROXY = """
from django.test import Client, RequestFactory
from games.support.limits import address_of
client = Client(HTTP_HOST="gin.example.com")
print(client.get("/rules/")["Location"])
page = client.get("/rules/", HTTP_X_FORWARDED_PROTO="https")
print(page.status_code, page.cookies["gin_csrf"]["secure"], page["Strict-Transport-Security"])
print(client.get("/rules/", HTTP_HOST="other.example", HTTP_X_FORWARDED_PROTO="https").status_code)
print(address_of(RequestFactory().get("/", HTTP_X_FORWARDED_FOR="192.0.2.1, 192.0.2.2")))
"""
SENDING = """
from django.conf import settings
from django.core.mail import EmailMessage
letter = EmailMessage("Hello", "A link", to=["ann@example.com"])
print(settings.SENDS_MAIL, settings.SITE_HOST)
if "smtp" not in settings.EMAIL_BACKEND:
    letter.send()
"""
WRITING = """
from django.conf import settings
from django.core.management import call_command
from django.db import connection
cursor = connection.cursor()
cursor.execute("CREATE TABLE IF NOT EXISTS moves (move)")
call_command("backup", settings.DATA_DIR / "saved")
print(cursor.execute("PRAGMA synchronous").fetchone())
for file in sorted(filter(lambda path: path.is_file(), settings.DATA_DIR.iterdir())):
    print(file.name, oct(file.stat().st_mode)[-3:])
"""


@pytest.fixture
def ginsite(tmp_path):
    def run(*arguments, **variables):
        env = {"PATH": os.environ["PATH"], "GIN_DATA_DIR": str(tmp_path), **variables}
        command = [sys.executable, "manage.py", *arguments]
        return subprocess.run(command, env=env, capture_output=True, text=True, umask=0o022)

    return run


def test_the_deployment_checks_name_only_what_an_operator_can_supply(ginsite):
    lacks = re.findall(r"\((\w+)\.W\d+\)", ginsite("check", "--deploy").stderr)
    assert set(lacks) == {"games"}


def test_https_behind_a_proxy(ginsite):
    assert ginsite("shell", "-v0", "-c", BEHIND_A_PROXY, **PRODUCTION).stdout.splitlines() == [
        "https://gin.example.com/rules/",
        "200 True max-age=31536000",
        "400",
        "192.0.2.2",
    ]


@pytest.mark.parametrize(
    ("variables", "first_line", "is_printed"),
    [
        ({}, "True localhost", True),
        ({"GIN_SITE_URL": "http://[::1]:8000"}, "True [::1]", True),
        ({"GIN_SITE_URL": "http://gin.example.com:8000"}, "False gin.example.com", False),
        ({**PRODUCTION, "GIN_SITE_URL": "https://localhost"}, "False localhost", False),
        ({**PRODUCTION, "EMAIL_URL": "smtp://127.0.0.1:25"}, "True gin.example.com", False),
    ],
)
def test_mail_names_the_site_and_is_printed_only_on_loopback(
    ginsite, variables, first_line, is_printed
):
    printed = ginsite("shell", "-v0", "-c", SENDING, **variables).stdout
    assert (printed.splitlines()[0], "A link" in printed) == (first_line, is_printed)


@pytest.mark.parametrize("is_old", [False, True])
def test_the_data_is_on_the_disk_at_each_commit_and_for_its_owner_alone(ginsite, tmp_path, is_old):
    names = ["gin.sqlite3", "gin.sqlite3-shm", "gin.sqlite3-wal", "saved", "secret-key"]
    with ExitStack() as stack:
        if is_old:
            # Held open, so that its -wal and -shm are there too.
            old = stack.enter_context(closing(sqlite3.connect(tmp_path / "gin.sqlite3")))
            old.executescript("PRAGMA journal_mode=WAL; CREATE TABLE moves (move)")
            (tmp_path / "secret-key").write_text(PRODUCTION["GIN_SECRET_KEY"])
            for file in tmp_path.iterdir():
                file.chmod(0o644)
        _, synchronous, *modes = ginsite("shell", "-v0", "-c", WRITING).stdout.splitlines()
    assert (synchronous, modes) == ("(2,)", [f"{name} 600" for name in names])


def test_a_backup_that_fails_leaves_no_file_and_replaces_none(ginsite, tmp_path):
    (tmp_path / "gin.sqlite3").write_text("This is no database, though it is long enough for one.")
    assert "Cannot write" in ginsite("backup", tmp_path / "saved").stderr
    assert not (tmp_path / "saved").exists()
    assert "exists already" in ginsite("backup", tmp_path / "gin.sqlite3").stderr


def test_zones_come_from_the_tzdata_package_whatever_the_system_has(ginsite, tmp_path):
    stale = tmp_path / "zones" / "America" / "Vancouver"
    stale.parent.mkdir(parents=True)
    stale.write_bytes(files("tzdata").joinpath("zoneinfo/America/Los_Angeles").read_bytes())
    code = (
        "from datetime import datetime; from games.contests.clubs.forms import instant;"
        "print(instant(datetime(2027, 1, 15, 19, 30), 'America/Vancouver'))"
    )
    done = ginsite("shell", "-v0", "-c", code, PYTHONTZPATH=str(tmp_path / "zones"))
    assert done.stdout == "2027-01-16 02:30:00+00:00\n"


@pytest.mark.parametrize(
    ("variables", "hint"),
    [
        ({"DATABASE_URL": "mysql://gin:hunter2@db/gin"}, "DATABASE_URL must look like"),
        ({"DATABASE_URL": "postgres://gin:hunter2@db:port/gin"}, "DATABASE_URL must look like"),
        ({"DATABASE_URL": "postgres://gin:hunter2@db"}, "must name a database"),
        ({"REDIS_URL": "localhost:6379"}, "REDIS_URL must look like"),
        ({"EMAIL_URL": "hunter2"}, "EMAIL_URL must look like"),
        ({"GIN_SITE_URL": "gin.example.com"}, "GIN_SITE_URL must look like"),
        ({"GIN_SITE_URL": "https://gin.example.com"}, "GIN_SECRET_KEY must be set"),
        ({"GIN_SECRET_KEY": "hunter2"}, "GIN_SECRET_KEY must be set"),
        ({**PRODUCTION, "GIN_PROXY_COUNT": "0"}, "GIN_PROXY_COUNT must be"),
        ({"GIN_TIME_ZONE": "Mars/Olympus"}, "GIN_TIME_ZONE must be"),
        ({"GIN_BACKUP_DAYS": "week"}, "GIN_BACKUP_DAYS must be"),
        ({"GIN_DIRECT_DATABASE_URL": "hunter2"}, "GIN_DIRECT_DATABASE_URL must look like"),
        ({"GIN_DEBUG": "perhaps"}, "GIN_DEBUG must be"),
        ({**PRODUCTION, "GIN_DEBUG": "1"}, "GIN_DEBUG must be 0 on a public site"),
        ({"GIN_DATA_DIR": "/dev/null/data"}, "Set GIN_DATA_DIR"),
    ],
)
def test_a_bad_setting_stops_start_up_with_a_hint(ginsite, variables, hint):
    done = ginsite("serve", **variables)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert hint in done.stderr
    assert "hunter2" not in done.stderr


def test_a_port_in_use_is_named(ginsite):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = ginsite("serve", "--port", str(taken.getsockname()[1]))
    assert "Cannot listen on" in done.stderr


def test_a_visitor_cannot_choose_their_address_where_there_is_no_proxy(rf):
    assert address_of(rf.get("/", HTTP_X_FORWARDED_FOR="192.0.2.1")) == "127.0.0.1"
    assert address_of(rf.get("/", REMOTE_ADDR="2001:db8::7")) == "2001:db8::"


@pytest.mark.parametrize(
    ("before", "secret"),
    [
        ("Failing row contains ", WORKED_HAND.split("Stock: ")[1].splitlines()[0]),
        ("Not Found: /deals/shared/", "5f" * 16),
        ("Too Many Requests: /accounts/password/reset/key/", "1-cx3k9a-77aa"),
        ("Cannot connect to redis://", ":hunter2"),
    ],
)
def test_logs_withhold_secrets(before, secret):
    end = "@host" if secret == ":hunter2" else ""
    line = DiscreetFormatter().format(logging.makeLogRecord({"msg": before + secret + end}))
    assert line.endswith(f"{before}[withheld]{end}")


def test_two_installations_on_one_host_do_not_share_a_session_cookie(ginsite):
    code = "from django.conf import settings; print(settings.SESSION_COOKIE_NAME)"
    names = {ginsite("shell", "-v0", "-c", code, **each).stdout for each in ({}, PRODUCTION)}
    assert [name.startswith("gin_session_") for name in names] == [True, True]
