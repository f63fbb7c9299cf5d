"""Compose's `https` profile as plain processes: Caddy, the site, Celery, PostgreSQL and Redis."""

import shutil
from contextlib import suppress
from types import SimpleNamespace

import pytest
import requests

from games.pages.errors import LONGEST_ADDRESS
from tests.push_service import PushService
from tests.services.http_player import (
    HttpPlayer,
    address_of,
    next_to_move,
    revision_of,
    seat_together,
    stream_of,
)
from tests.services.servers import free_port, postgres_tool, wait_until
from tests.services.site import site_with_services

pytestmark = pytest.mark.skipif(
    not (postgres_tool("initdb") and shutil.which("redis-server") and shutil.which("caddy")),
    reason="These tests need three servers: apt install postgresql redis-server caddy",
)


@pytest.fixture(scope="module")
def push_service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module")
def server(push_service):
    domain = f"localhost:{free_port()}"
    variables = {"GIN_SITE_URL": f"https://{domain}", "GIN_SECRET_KEY": "k" * 50}
    variables |= {"GIN_METRICS_TOKEN": "token", "PUSH_STAND_IN": push_service.url}

    def visitor():
        player = HttpPlayer(variables["GIN_SITE_URL"])
        player.session.trust_env = False
        player.session.verify = str(site.folder / "caddy/pki/authorities/local/root.crt")
        player.session.headers["Origin"] = player.url
        return player

    def has_a_certificate():
        with suppress(OSError):
            return visitor().get("/healthz").ok

    with (
        site_with_services(**variables) as (site, _, _),
        site.web() as web,
        site.caddy(web, domain) as caddy,
    ):
        wait_until(has_a_certificate, "Caddy's certificate")
        yield SimpleNamespace(site=site, web=web, caddy=caddy, visitor=visitor)


def test_two_people_play_a_game_and_a_stream_tells_of_every_move(server):
    people = server.visitor(), server.visitor()
    seat_together(*people, hands="1")
    address = people[0].url + stream_of(people[0].table)
    with people[0].session.get(address, stream=True, timeout=30) as stream:
        lines = stream.iter_lines(1)
        told, heard = (int(line[6:]) for line in lines if line.startswith(b"data: ")), 0
        while mover := next_to_move(*people):
            mover.step()
            while heard < int(revision_of(mover.table)):
                heard = next(told)
    assert heard == max(int(revision_of(person.table)) for person in people)
    assert [person.phase for person in people] == ["game-over"] * 2
    assert all(cookie.secure for cookie in people[0].session.cookies)
    assert "No faults" in server.site.run("ginsite audit")


def test_a_turn_is_pushed_to_a_player_who_has_left(server, push_service):
    people = server.visitor(), server.visitor()
    seat_together(*people, pace="relaxed")
    mover = next_to_move(*people)
    (away,) = set(people) - {mover}
    assert away.get("/service-worker.js").ok
    assert away.submit("/notices/push/", **push_service.subscription("phone")).ok
    while mover.phase != "waiting":
        mover.step()
    with server.site.service("worker"), server.site.service("beat"):
        wait_until(lambda: push_service.received, "a push")
    pushed = push_service.received[0].message
    assert (pushed["text"][:9], pushed["address"]) == ("Your turn", address_of(away.table))


def test_a_visitor_cannot_choose_their_address_or_read_the_metrics(server):
    player = server.visitor()
    player.session.headers.update({"X-Forwarded-For": "192.0.2.1", "Authorization": "Bearer token"})
    player.start()
    counted = server.site.python("print(*Allowance.objects.values_list('key', flat=True))")
    assert ("127.0.0.1" in counted, "192.0.2.1" in counted) == (True, False)
    assert player.get("/metrics").status_code == 404
    assert requests.get(f"{server.web.url}/metrics", headers=player.session.headers, timeout=30).ok
    assert player.get("/rules/?" + "x" * (LONGEST_ADDRESS - 10)).ok


def test_caddys_log_holds_no_link(server):
    server.web.stop()
    assert server.visitor().get("/friends/private-token/").status_code == 502
    wait_until(lambda: '"status":502' in server.caddy.log.read_text(), "Caddy's complaint")
    assert "private-token" not in server.caddy.log.read_text()
