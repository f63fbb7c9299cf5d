"""The ASGI side, with a stand-in for the server."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from games.support.updates import hub, streams
from games.support.updates.tickets import stream_address
from tests.games.friends.pair import meet

pytestmark = pytest.mark.postgres
GAME = uuid4()


class Client:
    def __init__(self, application, path):
        self.incoming, self.sent = asyncio.Queue(), asyncio.Queue()
        scope = {"path": path, "method": "GET"}
        self.task = asyncio.create_task(application(scope, self.incoming.get, self.sent.put))

    async def status(self):
        return (await self.sent.get())["status"]

    async def event(self):
        return (await self.sent.get()).get("body")

    async def hang_up(self):
        await self.incoming.put({"type": "http.disconnect"})
        await self.task


async def opened(application, game=GAME, seat=0):
    client = Client(application, stream_address(game, seat))
    assert (await client.status(), await client.event()) == (200, b"data: 0\n\n")
    return client


def run(story):
    """In a thread, since the browser tests leave an event loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, asyncio.wait_for(story(streams.Streams()), 30)).result()
    assert hub.watched() == []


def test_a_stream_carries_only_its_own_games_latest_revision():
    async def story(application):
        client = await opened(application)
        for game, revision in [(uuid4(), 9), (GAME, 4), (GAME, 5), (GAME, 3)]:
            hub.tell(game, revision)
        assert await client.event() == b"data: 5\n\n"
        await client.hang_up()

    run(story)


def test_a_quiet_stream_repeats_itself(monkeypatch):
    monkeypatch.setattr(streams, "REPEAT_SECONDS", 0)

    async def story(application):
        client = await opened(application)
        assert await client.event() == b"data: 0\n\n"
        await client.hang_up()

    run(story)


@pytest.mark.parametrize("spoil", [lambda path: path[:-1], lambda path: f"/news/{GAME.hex}.0"])
def test_a_ticket_cannot_be_made_up(spoil):
    async def story(application):
        assert await Client(application, spoil(stream_address(GAME, 0))).status() == 404

    run(story)


def test_a_seats_oldest_stream_makes_way_and_the_other_seats_does_not():
    async def story(application):
        other = await opened(application, seat=1)
        oldest, *rest = [await opened(application) for _ in range(hub.STREAMS_A_SEAT + 1)]
        await oldest.task
        assert not any(client.task.done() for client in (other, *rest))
        for client in (other, *rest):
            await client.hang_up()

    run(story)


def test_a_full_worker_refuses_until_a_stream_ends():
    async def story(application):
        application.room = 1
        first = await opened(application)
        assert await Client(application, stream_address(uuid4(), 0)).status() == 503
        await first.hang_up()
        await (await opened(application)).hang_up()

    run(story)


def test_news_is_sent_only_once_the_move_is_stored(
    db, monkeypatch, django_capture_on_commit_callbacks
):
    ann, _ = meet()
    told = []
    monkeypatch.setattr(hub, "tell", lambda *news: told.append(news))
    with django_capture_on_commit_callbacks(execute=True):
        ann.play("take")
        assert told == []
    assert told == [(ann.game.pk, ann.game.revision)]


def test_under_wsgi_the_browser_is_told_that_there_is_no_stream(client):
    assert client.get(stream_address(GAME, 0)).status_code == 204
