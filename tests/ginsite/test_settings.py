import logging
import os
import socket
import subprocess
import sys

import pytest

from games.limits import address_of
from ginsite.logs import DiscreetFormatter
from tests.engine.positions import WORKED_HAND

pytestmark = pytest.mark.slow
PRODUCTION = {"GIN_SITE_URL": "https://gin.example.com", "GIN_SECRET_KEY": "0123456789abcdef" * 4}
BEHIND_A_PROXY = """
from django.test import Client, RequestFactory
from games.limits import address_of
client = Client(HTTP_HOST="gin.example.com")
print(client.get("/rules/")["Location"])
page = client.get("/rules/", HTTP_X_FORWARDED_PROTO="https")
print(page.status_code, page.cookies["csrftoken"]["secure"], page["Strict-Transport-Security"])
print(client.get("/rules/", HTTP_HOST="other.example", HTTP_X_FORWARDED_PROTO="https").status_code)
print(address_of(RequestFactory().get("/", HTTP_X_FORWARDED_FOR="192.0.2.1, 192.0.2.2")))
"""


@pytest.fixture
def ginsite(tmp_path):
    def run(*arguments, **variables):
        env = {"PATH": os.environ["PATH"], "GIN_DATA_DIR": str(tmp_path), **variables}
        command = [sys.executable, "manage.py", *arguments]
        return subprocess.run(command, env=env, capture_output=True, text=True)

    return run


def test_the_production_configuration_passes_the_deployment_checks(ginsite):
    done = ginsite("check", "--deploy", "--fail-level", "WARNING", **PRODUCTION)
    assert (done.returncode, done.stderr) == (0, "")


def test_https_behind_a_proxy(ginsite):
    assert ginsite("shell", "-v0", "-c", BEHIND_A_PROXY, **PRODUCTION).stdout.splitlines() == [
        "https://gin.example.com/rules/",
        "200 True max-age=31536000; includeSubDomains; preload",
        "400",
        "192.0.2.2",
    ]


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
        ({"GIN_DEBUG": "perhaps"}, "GIN_DEBUG must be"),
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
