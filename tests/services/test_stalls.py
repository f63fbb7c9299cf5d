"""One worker of a real server, and requests that come in pieces or wait for another server."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urlencode

import psycopg
import pytest

from ginsite.settings import DATA_UPLOAD_MAX_MEMORY_SIZE
from tests.services.http_player import HttpPlayer, address_of, next_form, revision_of
from tests.services.servers import Postgres, postgres_tool, scratch_folder, wait_until
from tests.services.site import Site

pytestmark = pytest.mark.skipif(
    not postgres_tool("initdb"), reason="These tests need PostgreSQL: apt install postgresql"
)
# More than a worker's usual threads.
STALLED = 6


@pytest.fixture(scope="module")
def mail_server():
    """It takes connections, and never says a word."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(30)
        yield server


@pytest.fixture(scope="module")
def running(mail_server):
    mail = f"smtp://127.0.0.1:{mail_server.getsockname()[1]}"
    with (
        scratch_folder() as folder,
        Postgres(folder) as postgres,
        Site(folder, DATABASE_URL=postgres.url, EMAIL_URL=mail).web() as web,
    ):
        # The first page of all is slow, and would be taken for one more that has stalled.
        HttpPlayer(web.url).get("/").raise_for_status()
        yield web, postgres


def assert_open_to_all(web):
    newcomer = HttpPlayer(web.url)
    assert newcomer.get("/rules/").status_code == 200
    newcomer.start("/deals/teaching/worked-hand/")
    newcomer.step()


def test_a_silent_mail_server_keeps_nobody_else_out(running, mail_server):
    web, _ = running
    with ThreadPoolExecutor(STALLED) as pool, ExitStack() as calls:
        for number in range(STALLED):
            form = {"email": f"player{number}@example.com"}
            pool.submit(HttpPlayer(web.url).submit, "/accounts/password/reset/", **form)
            calls.enter_context(mail_server.accept()[0])
        assert_open_to_all(web)


def test_statements_that_hang_keep_nobody_else_out(running):
    web, postgres = running
    waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
    with ThreadPoolExecutor(STALLED) as pool, psycopg.connect(postgres.url) as holder:
        holder.execute("LOCK games_club")
        pages = []
        for count in range(1, STALLED + 1):
            pages.append(pool.submit(HttpPlayer(web.url).get, "/clubs/join/unknown/"))
            wait_until(lambda n=count: holder.execute(waiting).fetchone()[0] >= n, "a stall", 30)
        assert_open_to_all(web)
    assert all(page.result().status_code < 500 for page in pages)


def test_a_form_may_come_in_chunks_up_to_the_usual_limit(running):
    player = HttpPlayer(running[0].url)
    player.start("/deals/teaching/worked-hand/")
    form = next_form(player.table)

    def send(size):
        body = urlencode(form | {"padding": ""}).ljust(size, "x").encode()
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        address, chunks = player.url + address_of(player.table), iter([body[:9], body[9:]])
        return player.session.post(address, chunks, headers=headers, timeout=30)

    assert send(DATA_UPLOAD_MAX_MEMORY_SIZE + 1).status_code == 413
    assert revision_of(send(DATA_UPLOAD_MAX_MEMORY_SIZE).text) != form["revision"]
