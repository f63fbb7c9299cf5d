"""Tables for two, with their streams open: `python -m benchmarks.tables postgres`, or `sqlite`.

Each player does what the page does: hears a revision, and fetches the table if it is news.
Moves are due at a fixed pace, so a table that has fallen behind never pauses. With `--think`, each
comes that long after the last was seen, as people play. With `--idle`, the tables play again beside
that many other pages, each with its stream open.
"""

import argparse
import asyncio
import random
import time
from statistics import quantiles

import aiohttp
import psutil
import uvloop

from benchmarks.crowd import Guest
from benchmarks.harness import DATABASES, installed_site
from benchmarks.installation import WORKERS
from tests.services.http_player import (
    HTMX,
    address_of,
    find,
    next_form,
    phase_of,
    revision_of,
    stream_of,
)
from tests.services.site import Web

TABLES = 250
SECONDS_A_MOVE = 2.5


class Person(Guest):
    def __init__(self, web: Web) -> None:
        super().__init__(web)
        self.stream, self.known = "", 0
        self.asking, self.has_news = asyncio.Lock(), asyncio.Event()

    def show(self, html: str) -> None:
        self.known = int(find(r'data-revision="(\d+)"', html))
        if 'id="table"' in html:
            self.table = html
        self.has_news.set()

    async def listen(self) -> None:
        async with self.session.get(self.stream) as stream:
            async for line in stream.content:
                async with self.asking:
                    if line.startswith(b"data: ") and int(line.split()[1]) > self.known:
                        await self.catch_up()

    async def move(self) -> None:
        async with self.asking:
            self.show(await self.send_move())

    async def catch_up(self) -> None:
        url = f"{address_of(self.table)}across/?revision={revision_of(self.table)}"
        async with self.session.get(url, headers=HTMX) as answer:
            self.show(await answer.text())


async def stand_by(web: Web) -> tuple[Guest, aiohttp.ClientResponse]:
    """Opens a page of a new player's, and its stream."""
    guest = Guest(web)
    page = await guest.submit("/notices/settings/")
    stream = await guest.session.get(find(r'data-listen="([^"]+)"', page), raise_for_status=True)
    return guest, stream


async def seat(host: Person, other: Person) -> None:
    link = find(r'data-invite="https?://[^/]+([^"]+)"', await host.submit("/friends/"))
    other.show(await other.submit(link))
    host.show(await host.get(link))
    for person in (host, other):
        person.stream = stream_of(person.table)


async def play(people: list[Person], until: float, think: bool) -> list[float]:
    """For each move, the milliseconds from sending it until the other player has the new table."""
    delays, due = [], time.monotonic() + random.uniform(0, SECONDS_A_MOVE)
    while due < until:
        await asyncio.sleep(due - time.monotonic())
        due += SECONDS_A_MOVE
        mover, other = sorted(people, key=lambda person: phase_of(person.table) == "waiting")
        if phase_of(mover.table) == "game-over":
            break
        is_a_move, start = "move" in next_form(mover.table), time.monotonic()
        await mover.move()
        while other.known < mover.known:
            other.has_news.clear()
            await asyncio.wait_for(other.has_news.wait(), 30)
        if think:
            due = time.monotonic() + SECONDS_A_MOVE
        if is_a_move:
            delays.append(1000 * (time.monotonic() - start))
    return delays


def megabytes(web: Web) -> float:
    return sum(each.memory_info().rss for each in psutil.Process(web.popen.pid).children()) / 2**20


def cpu_seconds(web: Web) -> tuple[float, float]:
    """Of the web workers, and of this process."""
    workers = psutil.Process(web.popen.pid).children()
    return sum(sum(worker.cpu_times()[:2]) for worker in workers), time.process_time()


async def measure(web: Web, tables: list[list[Person]], seconds: int, think: bool) -> None:
    await asyncio.sleep(4)
    start, spent = time.monotonic(), cpu_seconds(web)
    played = await asyncio.gather(*(play(table, start + seconds, think) for table in tables))
    took, delays = time.monotonic() - start, [delay for table in played for delay in table]
    site, players = (now - then for now, then in zip(cpu_seconds(web), spent, strict=True))
    cuts = quantiles(delays, n=100)
    print(
        f"{len(delays) / took:.0f} moves a second reached the other player in {cuts[49]:.0f} ms at "
        f"the median, {cuts[94]:.0f} ms at p95 and {max(delays):.0f} ms at worst. The workers held "
        f"{megabytes(web):.0f} MB and kept {site / took:.2f} cores busy, "
        f"and the players {players / took:.2f}.",
        flush=True,
    )


async def run(web: Web, options: argparse.Namespace) -> None:
    tables = [[Person(web), Person(web)] for _ in range(options.tables)]
    people = [person for table in tables for person in table]
    for first in range(0, options.tables, 5):
        await asyncio.gather(*(seat(*table) for table in tables[first : first + 5]))
    listening = [asyncio.create_task(person.listen()) for person in people]
    await measure(web, tables, options.seconds, options.think)
    idle: list[tuple[Guest, aiohttp.ClientResponse]] = []
    while len(idle) < options.idle:
        idle += await asyncio.gather(*(stand_by(web) for _ in range(4)))
    if idle:
        await measure(web, tables, options.seconds, options.think)
        print(f"{sum(not stream.closed for _, stream in idle):,} idle streams stayed open.")
    for task in listening:
        task.cancel()
    for guest in (*people, *(guest for guest, _ in idle)):
        await guest.session.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=DATABASES)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--tables", type=int, default=TABLES)
    parser.add_argument("--idle", type=int, default=0)
    parser.add_argument("--think", action="store_true")
    options = parser.parse_args()
    # Each guest has an address of their own, or the limit on new guests would stop them.
    installed = installed_site(options.database, GIN_PROXY_COUNT="1")
    with installed as (site, _), site.web(WORKERS) as web:
        uvloop.run(run(web, options))
        print(site.run("ginsite audit"), end="")


if __name__ == "__main__":
    main()
