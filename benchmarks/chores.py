"""Play while a long history is exported and deleted: `python -m benchmarks.chores DATABASE`.

With PostgreSQL come Redis and a Celery worker. On SQLite the web workers do it all.
"""

import argparse
import asyncio
import time
from collections.abc import Awaitable
from contextlib import AsyncExitStack

import uvloop

from benchmarks.crowd import Guest
from benchmarks.harness import DATABASES
from benchmarks.installation import THIS_CHECKOUT, Installation, p95
from tests.services.http_player import PASSWORD

PLAYERS, SECONDS_A_MOVE = 20, 0.5


async def export_in_a_browser(owner: Guest) -> None:
    async with owner.session.get("/accounts/export.json", headers={"Accept": "text/html"}) as sent:
        waiting = sent.url.path
    while "Your file is ready" not in await owner.get(waiting):
        await asyncio.sleep(2)
    await download(owner, f"{waiting}?file")


async def download(owner: Guest, url: str) -> None:
    """In pieces, since the players share this process."""
    async with owner.session.get(url, raise_for_status=True) as answer:
        async for _ in answer.content.iter_any():
            pass


async def delete(owner: Guest) -> None:
    page = await owner.submit("/accounts/delete/", password=PASSWORD)
    if "are deleted" not in page:
        raise RuntimeError("The account was not deleted.")


async def beside_play(site: Installation, name: str, chore: Awaitable[object]) -> None:
    began, work, times = time.monotonic(), asyncio.ensure_future(chore), list[float]()
    while not work.done():
        times += await site.play(PLAYERS, SECONDS_A_MOVE, 1)
    await work
    print(
        f"{name:28}{time.monotonic() - began:4.0f} s. Of {len(times):,} moves, "
        f"p95 {p95(times):.0f} ms, the slowest {max(times):.0f} ms",
        flush=True,
    )


async def run(database: str, hands: int) -> None:
    async with AsyncExitStack() as stack:
        site = Installation(THIS_CHECKOUT, database, stack)
        if database == "postgres":
            stack.enter_context(site.site.service("worker"))
        site.site.run(f"ginsite demo --password '{PASSWORD}' --hands {hands} --levels easy")
        owner = site.guest()
        await owner.submit("/accounts/login/", login="demo", password=PASSWORD)
        await site.play(PLAYERS, SECONDS_A_MOVE, 3)
        await beside_play(site, "Nothing", asyncio.sleep(10))
        await beside_play(site, "An export, for a browser", export_in_a_browser(owner))
        await beside_play(
            site, "An export, for a program", download(owner, "/accounts/export.json")
        )
        await beside_play(site, "Deleting the account", delete(owner))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=DATABASES)
    parser.add_argument("--hands", type=int, default=20_000)
    options = parser.parse_args()
    uvloop.run(run(options.database, options.hands))


if __name__ == "__main__":
    main()
