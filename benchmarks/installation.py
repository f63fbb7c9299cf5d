"""A checkout, served on loopback with throwaway services, and a crowd to play on it."""

import asyncio
import time
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import quantiles
from typing import TypeVar

import psutil

from benchmarks.crowd import Guest
from benchmarks.harness import installed_site

THIS_CHECKOUT = Path(__file__).parents[1]
WORKERS = 2
BURST_SECONDS = 2

G = TypeVar("G", bound=Guest)


class Installation:
    def __init__(
        self, code: Path, database: str, stack: AsyncExitStack, workers: int = WORKERS
    ) -> None:
        variables = {"PYTHONPATH": str(code.resolve()), "GIN_PROXY_COUNT": "1"}
        self.code, self._stack, self._seated = code, stack, list[Guest]()
        self.site, self._servers = stack.enter_context(installed_site(database, **variables))
        self.web = stack.enter_context(self.site.web(workers))
        self._servers.append(self.web)

    def guest(self) -> Guest:
        return self.admit(Guest(self.web))

    def admit(self, guest: G) -> G:
        """Has a guest's connections closed with the site."""
        self._stack.push_async_callback(guest.session.close)
        return guest

    async def seated(self, count: int) -> list[Guest]:
        while len(self._seated) < count:
            more = [self.guest() for _ in range(4)]
            await asyncio.gather(*(guest.start_game() for guest in more))
            self._seated += more
        return self._seated[:count]

    async def play(self, players: int, seconds_a_move: float, seconds: float) -> list[float]:
        seated = await self.seated(players)
        until = time.monotonic() + seconds
        played = await asyncio.gather(*(guest.play(seconds_a_move, until) for guest in seated))
        return [each for times in played for each in times]

    async def arrive(self) -> Guest:
        guest = self.guest()
        guest.table = await guest.submit("/daily/")
        return guest

    def cpu_ms(self) -> float:
        """Of every server, with the processes that they have started."""
        roots = [psutil.Process(server.popen.pid) for server in self._servers]
        every = [*roots, *(child for root in roots for child in root.children(recursive=True))]
        return 1000 * sum(sum(process.cpu_times()[:4]) for process in every)

    def worker_megabytes(self) -> float:
        workers = psutil.Process(self.web.popen.pid).children()
        return float(max(worker.memory_info().rss for worker in workers) / 2**20)

    async def cost_of_a_move(self) -> float:
        before, times = self.cpu_ms(), await self.play(40, 0.4, BURST_SECONDS)
        return (self.cpu_ms() - before) / len(times)

    async def cost_of_an_arrival(self, count: int = 40) -> float:
        before = self.cpu_ms()
        for _ in range(count):
            await self.arrive()
        return (self.cpu_ms() - before) / count

    async def moves_a_second(self, players: int, seconds_a_move: float, seconds: float) -> float:
        """Of those answered in time. The wait for the last few would say nothing of the rate."""
        seated = await self.seated(players)
        before = sum(guest.moves_made for guest in seated)
        playing = asyncio.create_task(self.play(players, seconds_a_move, seconds))
        await asyncio.sleep(seconds)
        made = sum(guest.moves_made for guest in seated) - before
        await playing
        return made / seconds


def p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]
