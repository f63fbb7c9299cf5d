"""Two web servers behind the proxy in docker-compose.yml."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from tests.services.http_player import HttpPlayer, next_to_move, seat_together, stream_of
from tests.services.servers import postgres_tool, wait_until
from tests.services.site import site_with_services

pytestmark = pytest.mark.skipif(
    not (postgres_tool("initdb") and shutil.which("redis-server") and shutil.which("nginx")),
    reason="These tests need three servers: apt install postgresql redis-server nginx-light",
)
TOKEN = {"Authorization": "Bearer a-long-token"}


@pytest.fixture(scope="module")
def pool():
    with (
        site_with_services(GIN_PROXY_COUNT="1", GIN_METRICS_TOKEN="a-long-token") as (site, *_),
        site.web(workers=2) as first,
        site.web() as second,
        site.proxy(first, second) as proxy,
    ):
        yield site, proxy, first, second


def figure(web, name, **labels):
    text = requests.get(f"{web.url}/metrics", headers=TOKEN, timeout=30).text
    samples = [each for family in text_string_to_metric_families(text) for each in family.samples]
    return sum(each.value for each in samples if (each.name, each.labels) == (name, labels))


def test_metrics_are_closed_to_the_public(pool):
    _, proxy, first, _ = pool
    tries = [(first, {}), (first, {"Authorization": "Bearer "}), (proxy, TOKEN), (first, TOKEN)]
    answers = [requests.get(f"{web.url}/metrics", headers=sent, timeout=30) for web, sent in tries]
    assert [answer.status_code for answer in answers] == [404, 404, 404, 200]


def test_metrics_add_up_a_servers_workers(pool):
    web = pool[2]
    before, people = figure(web, "gin_request_seconds_count", kind="table"), []
    for _ in range(8):
        people.append(HttpPlayer(web.url))
        people[-1].start()
    assert figure(web, "gin_request_seconds_count", kind="table") == before + 8
    seat_together(*people[:2])
    with requests.get(web.url + stream_of(people[0].table), stream=True, timeout=30):
        assert figure(web, "gin_streams") == 1
    wait_until(lambda: figure(web, "gin_streams") == 0, "the stream to be let go")


def test_killing_one_server_in_mid_game_loses_nothing(pool):
    site, proxy, _, second = pool
    site.check_health("proxy", proxy.port)
    alone, people = HttpPlayer(proxy.url), [HttpPlayer(proxy.url), HttpPlayer(proxy.url)]
    alone.start(level="standard")
    seat_together(*people)
    with ThreadPoolExecutor(1) as beside:
        playing = beside.submit(alone.play_to_the_end)
        for _ in range(6):
            next_to_move(*people).step()
        assert figure(second, "gin_request_seconds_count", kind="table") > 0
        second.kill()
        while mover := next_to_move(*people):
            mover.step()
        playing.result()
    assert sorted("The game is yours" in person.table for person in people) == [False, True]
    assert "No faults" in site.run("ginsite audit")
