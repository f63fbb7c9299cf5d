"""The production processes, on real PostgreSQL and Redis."""

import re
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
import requests

from tests.games.contests.clubs.club import event_fields
from tests.services.http_player import PASSWORD, HttpPlayer, address_of, find, next_form
from tests.services.servers import postgres_tool, wait_until
from tests.services.site import COMPOSE, site_with_services

pytestmark = pytest.mark.skipif(
    not (postgres_tool("initdb") and shutil.which("redis-server")),
    reason="These tests need PostgreSQL and Redis: apt install postgresql redis-server",
)


@pytest.fixture(scope="module")
def services():
    with site_with_services() as running:
        yield running


@pytest.fixture(scope="module")
def web(services):
    with services[0].web() as server:
        yield server


def health(web):
    response = requests.get(f"{web.url}/healthz", timeout=10)
    return response.status_code, *response.json().values()


def test_a_finished_attempt_reaches_the_leaderboard_through_a_real_worker(services, web):
    site = services[0]
    with site.service("worker") as worker, site.service("beat"):
        wait_until(lambda: "prepare_days[" in worker.log.read_text(), "beat's first task")
        player = HttpPlayer(web.url)
        player.sign_up("Ann")
        player.start("/daily/")
        player.play_to_the_end()
        # No page is asked for until the worker has done it, so the rebuild can only be its own.
        wait_until(lambda: site.python("print(Standing.objects.count())") == "3", "the rebuild")
        assert "games.jobs.refresh_boards[" in worker.log.read_text()
        assert "<bdi>Ann</bdi>" in HttpPlayer(web.url).get("/daily/leaderboard/").text
        assert site.python("print(Day.objects.filter(par__isnull=False).count() >= 8)") == "True"
        for name in ("web", "worker", "beat"):
            site.check_health(name, web.port)


def test_a_real_worker_prepares_and_closes_an_event(services, web):
    site, player = services[0], HttpPlayer(web.url)
    player.sign_up("Di")
    club = urlsplit(player.submit("/clubs/", name="Knockers").url).path
    with site.service("worker") as worker:
        player.submit(f"{club}events/new/", **event_fields())
        prepared = re.compile(r"prepare_events\[.*succeeded")
        wait_until(lambda: prepared.search(worker.log.read_text()), "its par")
        site.python(
            "from django.utils.timezone import now; from games.support.redis_link import enqueue; "
            "Event.objects.update(closes_at=now()); enqueue('sweep')"
        )
        closed = "print([len(event.par) for event in Event.objects.exclude(closed_at=None)])"
        wait_until(lambda: site.python(closed) == "[3]", "its close")


def test_one_game_played_alternately_through_two_servers(services, web):
    with services[0].web() as other:
        player = HttpPlayer(web.url)
        player.start(level="expert")
        while player.phase != "game-over":
            player.url = other.url if player.url == web.url else web.url
            player.step()
            assert 'class="refusal"' not in player.table
    assert "No faults" in services[0].run("ginsite audit")


def test_play_and_limited_sign_in_go_on_while_redis_is_frozen(services, web):
    redis, player = services[2], HttpPlayer(web.url)
    redis.send(signal.SIGSTOP)
    try:
        assert health(web) == (200, "degraded", "ok", "down")
        player.sign_up("Bo")
        player.start("/daily/")
        player.play_to_the_end()
        assert player.get("/daily/leaderboard/").ok
        guesser = HttpPlayer(web.url)
        for password in [*"12345", PASSWORD]:
            answer = guesser.submit("/accounts/login/", login="Bo", password=password)
        assert "Too many failed" in answer.text
    finally:
        redis.send(signal.SIGCONT)
    assert health(web) == (200, "ok", "ok", "ok")


def test_without_the_database_a_move_is_politely_refused_and_can_be_retried(services, web):
    postgres, player = services[1], HttpPlayer(web.url)
    player.start("/deals/teaching/worked-hand/")
    form = next_form(player.table)
    postgres.stop()
    try:
        assert health(web) == (503, "down", "down", "ok")
        assert "Nothing is lost" in player.get("/history/").text
        with pytest.raises(requests.HTTPError) as refusal:
            player.send(form)
        assert (refusal.value.response.status_code, refusal.value.response.text[:9]) == (
            503,
            "We cannot",
        )
    finally:
        postgres.start()
    player.send(form)
    assert 'class="refusal"' not in player.table
    assert f'sent="{form["move"]}" failed: OperationalError' in web.log.read_text()


def test_a_restart_of_the_database_between_two_moves_costs_neither(services, web):
    postgres, player = services[1], HttpPlayer(web.url)
    player.start("/deals/teaching/worked-hand/")
    player.step()
    postgres.stop()
    postgres.start()
    player.step()
    assert 'class="refusal"' not in player.table


def press_on_both(player, servers, path, **fields):
    """One form, sent to two servers at once. Only the answer to a last reload is heeded."""
    page = player.get(path).text
    for name in ("csrfmiddlewaretoken", "form_key"):
        fields[name] = find(rf'name="{name}" value="(\w+)"', page)

    def press(server):
        options = {"cookies": player.session.cookies, "allow_redirects": False, "timeout": 60}
        return requests.post(server.url + path, fields, **options)

    with ThreadPoolExecutor() as pool:
        first, second = sorted(pool.map(press, servers), key=lambda answer: answer.status_code)
    last = press(servers[1])
    assert (first.status_code, first.headers["Set-Cookie"]) == (302, last.headers["Set-Cookie"])
    assert second.status_code == 409 or second.headers["Set-Cookie"] == last.headers["Set-Cookie"]
    player.session.cookies.update(last.cookies)
    return player.get(last.headers["Location"]).text


def test_a_guest_signs_up_is_ranked_and_deletes_it_all_pressing_twice_each_time(services, web):
    site, player = services[0], HttpPlayer(web.url)
    count = "print([model.objects.count() for model in (User, Player, Game, StoredMove, Attempt)])"
    before = site.python(count)

    def is_listed():
        return "<bdi>Cy</bdi>" in HttpPlayer(web.url).get("/daily/leaderboard/").text

    with site.web() as other, site.service("worker"):
        player.table = press_on_both(player, (web, other), "/daily/")
        player.play_to_the_end()
        fields = {"username": "Cy", "password1": PASSWORD, "password2": PASSWORD}
        assert "Signed in as Cy" in press_on_both(
            player, (web, other), "/accounts/signup/", **fields
        )
        assert player.get(address_of(player.table)).ok
        wait_until(is_listed, "Cy's place")
        page = press_on_both(player, (web, other), "/accounts/delete/", password=PASSWORD)
        assert page.count("all its games are deleted") == 1
        wait_until(lambda: not is_listed(), "Cy's place to go")
    assert site.python(count) == before
    assert "No faults" in site.run("ginsite audit")


def test_the_compose_file_checks_every_long_running_service_and_holds_no_secret():
    services = COMPOSE["services"]
    assert {name for name in services if "healthcheck" not in services[name]} == {"migrate"}
    assert services["web"]["environment"]["GIN_SECRET_KEY"].startswith("${")
    assert services["postgres"]["environment"]["POSTGRES_PASSWORD"].startswith("${")


def test_the_compose_file_rotates_every_log():
    for service in COMPOSE["services"].values():
        assert set(service["logging"]["options"]) == {"max-size", "max-file"}
