"""The midnight rush: `python -m benchmarks.rush [OTHER_CHECKOUT]`.

Given another checkout, such as the last release, each measure is taken of both in turn. Its code
runs on this environment's packages. Players, web workers and the database share the machine.
"""

import argparse
import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from pathlib import Path

import uvloop

from benchmarks.crowd import Guest
from benchmarks.installation import SECONDS, THIS_CHECKOUT, Installation, p95

SECONDS_A_MOVE = 5
ARRIVALS_A_SECOND = 100
SEATED = 200
QUICK_MS = 100


async def costs(postgres: Installation, code: Path) -> str:
    move, arrival = await postgres.cost_of_a_move(), await postgres.cost_of_an_arrival()
    async with AsyncExitStack() as stack:
        on_sqlite = await Installation(code, "sqlite", stack).cost_of_a_move()
    return (
        f"A move costs {move:.1f} ms of CPU, {move / on_sqlite:.2f} times its {on_sqlite:.1f} ms "
        f"on SQLite. An arrival costs {arrival:.1f} ms, or {arrival / move:.1f} moves."
    )


async def players_held(postgres: Installation, code: Path) -> str:
    held, trail = 0, []
    for players in range(300, 5000, 100):
        slow = p95(await postgres.play(players, SECONDS_A_MOVE, SECONDS))
        trail.append(f"{players}: {slow:.0f} ms")
        if slow >= QUICK_MS:
            break
        held = players
    return (
        f"{held} players are held at p95 under {QUICK_MS} ms ({', '.join(trail)}). "
        f"A worker has {postgres.worker_megabytes():.0f} MB."
    )


async def rush(postgres: Installation, code: Path) -> str:
    async def come(after: float) -> Guest:
        await asyncio.sleep(after)
        return await postgres.arrive()

    await postgres.seated(SEATED)
    began, count = time.monotonic(), ARRIVALS_A_SECOND * SECONDS
    coming = asyncio.gather(*(come(number / ARRIVALS_A_SECOND) for number in range(count)))
    times, arrivals = await postgres.play(SEATED, SECONDS_A_MOVE, SECONDS), await coming
    return (
        f"In the rush, {SEATED} seated players' p95 is {p95(times):.0f} ms. All {count:,} "
        f"newcomers had a hand after {time.monotonic() - began:.0f} s, and "
        f"{sum(guest.times_turned_away > 0 for guest in arrivals)} saw the light page."
    )


async def overload(postgres: Installation, code: Path) -> str:
    async def rate(players: int, seconds_a_move: float) -> float:
        await postgres.seated(players)
        began, times = time.monotonic(), await postgres.play(players, seconds_a_move, SECONDS)
        return len(times) / (time.monotonic() - began)

    peak, players = max([await rate(few, 0.001) for few in (4, 16, 64)]), 500
    kept = await rate(players, players / (3 * peak))
    return f"The peak is {peak:.0f} moves a second. Offered triple, it keeps {kept / peak:.0%}."


Measure = Callable[[Installation, Path], Awaitable[str]]
MEASURES: dict[str, Measure] = {
    "costs": costs,
    "players": players_held,
    "overload": overload,
    "rush": rush,
}


async def run(checkouts: list[Path], measures: list[str]) -> None:
    async with AsyncExitStack() as stack:
        sites = {code: Installation(code, "postgres", stack) for code in checkouts}
        for name in measures:
            for code, postgres in sites.items():
                print(f"{postgres.name}: {await MEASURES[name](postgres, code)}", flush=True)
        print(sites[checkouts[0]].site.run("ginsite audit"), end="")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="*", type=Path)
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    options = parser.parse_args()
    uvloop.run(run([THIS_CHECKOUT, *options.other], options.only))


if __name__ == "__main__":
    main()
