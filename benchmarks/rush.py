"""The midnight rush: `python -m benchmarks.rush [OTHER_CHECKOUT]`.

Given another checkout, such as the last release, each measure is taken of both in turn. Its code
runs on this environment's packages. Players, web workers and the database share the machine.
"""

import argparse
import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from statistics import median

import uvloop

from benchmarks.crowd import Guest
from benchmarks.installation import BURST_SECONDS, THIS_CHECKOUT, Installation, p95

SECONDS_A_MOVE = 5
SECONDS = 10
ARRIVALS_A_SECOND = 100
SEATED = 200
CROWD = 500
QUICK_MS = 100

Sites = list[Installation]


async def in_turns(rounds: int, *trials: Callable[[], Awaitable[float]]) -> list[float]:
    """Each trial's median. They take short turns, since the machine's speed drifts."""
    results = [[await trial() for trial in trials] for _ in range(rounds)]
    return [median(each) for each in zip(*results, strict=True)]


async def costs(sites: Sites) -> list[str]:
    async with AsyncExitStack() as stack:
        moves, on_sqlite, arrivals = (
            [site.cost_of_a_move for site in sites],
            [Installation(site.code, "sqlite", stack).cost_of_a_move for site in sites],
            [site.cost_of_an_arrival for site in sites],
        )
        medians = await in_turns(9, *moves, *on_sqlite, *arrivals)
    return [
        f"A move costs {move:.1f} ms of CPU, {move / sqlite:.2f} times its {sqlite:.1f} ms "
        f"on SQLite. An arrival costs {arrival:.1f} ms, or {arrival / move:.1f} moves."
        for move, sqlite, arrival in (medians[index :: len(sites)] for index in range(len(sites)))
    ]


async def players_held(sites: Sites) -> list[str]:
    async def slow_move(site: Installation, players: int) -> float:
        return p95(await site.play(players, SECONDS_A_MOVE, SECONDS_A_MOVE))

    held, holding, players = dict.fromkeys(sites, 0), sites, 300
    while holding:
        slow = await in_turns(3, *(partial(slow_move, site, players) for site in holding))
        print(f"  {players} players: p95 {' and '.join(f'{ms:.0f}' for ms in slow)} ms", flush=True)
        holding = [site for site, ms in zip(holding, slow, strict=True) if ms < QUICK_MS]
        held |= dict.fromkeys(holding, players)
        players += 100
    return [
        f"{players} players are held at p95 under {QUICK_MS} ms. "
        f"A worker has {site.worker_megabytes():.0f} MB."
        for site, players in held.items()
    ]


async def overload(site: Installation) -> str:
    flat_out = [partial(site.moves_a_second, few, 0.001, BURST_SECONDS) for few in (8, 32)]
    peaks, shares = [], []
    for _ in range(5):
        peaks.append(max(await in_turns(1, *flat_out)))
        shares.append(await site.moves_a_second(CROWD, CROWD / (3 * peaks[-1]), 8) / peaks[-1])
    peak, kept = median(peaks), median(shares)
    return f"The peak is {peak:.0f} moves a second. Offered triple, it keeps {kept:.0%}."


async def rush(postgres: Installation) -> str:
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


async def one_by_one(measure: Callable[[Installation], Awaitable[str]], sites: Sites) -> list[str]:
    return [await measure(site) for site in sites]


MEASURES: dict[str, Callable[[Sites], Awaitable[list[str]]]] = {
    "costs": costs,
    "players": players_held,
    "overload": partial(one_by_one, overload),
    "rush": partial(one_by_one, rush),
}


async def run(checkouts: list[Path], measures: list[str]) -> None:
    async with AsyncExitStack() as stack:
        sites = [Installation(code, "postgres", stack) for code in checkouts]
        for name in measures:
            for site, finding in zip(sites, await MEASURES[name](sites), strict=True):
                print(f"{site.code.name}: {finding}", flush=True)
        print(sites[0].site.run("ginsite audit"), end="")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="*", type=Path)
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    options = parser.parse_args()
    uvloop.run(run([THIS_CHECKOUT, *options.other], options.only))


if __name__ == "__main__":
    main()
