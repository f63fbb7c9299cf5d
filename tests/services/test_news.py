"""News between two web servers, with a player on each."""

import shutil
import signal
from contextlib import ExitStack

import psycopg
import pytest
import requests
from redis import Redis

from games.support.updates.sending import CHANNEL
from tests.services.http_player import (
    HttpPlayer,
    address_of,
    next_to_move,
    revision_of,
    seat_together,
    stream_of,
)
from tests.services.servers import postgres_tool, wait_until
from tests.services.site import site_with_services

pytestmark = pytest.mark.skipif(
    not (postgres_tool("initdb") and shutil.which("redis-server")),
    reason="These tests need PostgreSQL and Redis: apt install postgresql redis-server",
)


@pytest.fixture(scope="module")
def two_servers():
    with site_with_services() as (site, postgres, redis), site.web() as one, site.web() as other:
        yield (one, other), postgres, redis


@pytest.fixture
def table(two_servers):
    """Each player, with an ear to their stream."""
    people = [HttpPlayer(server.url) for server in two_servers[0]]
    seat_together(*people)
    with ExitStack() as stack:
        yield {person: Ear(stack.enter_context(listen(person))) for person in people}


def listen(person):
    return requests.get(person.url + stream_of(person.table), stream=True, timeout=30)


class Ear:
    def __init__(self, stream):
        self.lines, self.heard = filter(None, stream.iter_lines(1)), 0

    def wait_for(self, revision):
        """An idle stream repeats itself, so news that never comes ends in a failure."""
        repeats = 0
        while self.heard < revision:
            latest = int(next(self.lines).removeprefix(b"data: "))
            repeats, self.heard = repeats + (latest == self.heard), latest
            assert repeats < 4, f"Revision {revision} never came."


def step_and_be_heard(table):
    """False once the game is over."""
    if mover := next_to_move(*table):
        mover.step()
        for ear in table.values():
            ear.wait_for(int(revision_of(mover.table)))
    return mover is not None


def test_a_whole_game_in_which_each_hears_of_every_move(table):
    while step_and_be_heard(table):
        pass
    assert sorted("The game is yours" in person.table for person in table) == [False, True]


def test_news_goes_by_redis_both_ways(two_servers, table):
    _, _, redis = two_servers
    game = address_of(next(iter(table)).table).split("/")[2]
    with Redis.from_url(redis.url) as client, client.pubsub() as subscription:
        wait_until(lambda: client.pubsub_numsub(CHANNEL)[0][1] == 2, "both servers to listen")
        client.publish(CHANNEL, f"{game} 999")
        for ear in table.values():
            ear.wait_for(999)
        subscription.subscribe(CHANNEL)
        assert subscription.get_message(timeout=30)["type"] == "subscribe"
        next_to_move(*table).step()
        assert subscription.get_message(timeout=30)["data"].startswith(game.encode())


def test_a_waiting_player_holds_no_thread_and_no_connection(two_servers, table):
    person = next(iter(table))
    with ExitStack() as stack:
        for _ in range(10):
            host = HttpPlayer(person.url)
            host.table = host.get(host.invite()).text
            for _ in range(4):
                assert stack.enter_context(listen(host)).status_code == 200
        assert step_and_be_heard(table)
        with psycopg.connect(two_servers[1].url) as connection:
            clients = "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend'"
            # Each server's four threads and its one for news, and this.
            assert connection.execute(clients).fetchone()[0] <= 11


@pytest.mark.parametrize("fault", ["frozen", "stopped"])
def test_news_still_arrives_with_redis_down(two_servers, table, fault):
    _, _, redis = two_servers
    if fault == "frozen":
        redis.send(signal.SIGSTOP)
    else:
        redis.stop()
    try:
        assert all(step_and_be_heard(table) for _ in range(6))
    finally:
        redis.stop()
        redis.start()
