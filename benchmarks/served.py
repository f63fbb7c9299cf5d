"""What a move and an arrival cost the servers: `python -m benchmarks.served [OTHER_CHECKOUT]`.

Given another checkout, such as the last release, the two take turns so as to share the machine's
moods. Its code runs on this environment's packages. The database's own CPU is counted.
"""

import argparse
import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

import uvloop

from benchmarks.crowd import Guest
from benchmarks.installation import THIS_CHECKOUT, Installation
from benchmarks.tables import Person, seat
from tests.services.http_player import PASSWORD, phase_of

MOVES_AN_ARRIVAL = 5
WARMING = 30

Step = Callable[[], Awaitable[object]]


async def move(guest: Guest) -> None:
    if not guest.table or phase_of(guest.table) == "game-over":
        await guest.start_game()
    guest.table = await guest.send_move()


async def move_between(people: list[Person]) -> None:
    """One player's move, and the other's fetching of the new table."""
    if not all(each.table and phase_of(each.table) != "game-over" for each in people):
        await seat(*people)
    mover, other = sorted(people, key=lambda person: phase_of(person.table) == "waiting")
    await mover.move()
    await other.catch_up()


async def steps_at(site: Installation) -> dict[str, Step]:
    guest, member = site.guest(), site.guest()
    await member.submit("/accounts/signup/", username="Ann", password1=PASSWORD, password2=PASSWORD)
    people = [site.admit(Person(site.web)) for _ in range(2)]
    return {
        "A guest's move": partial(move, guest),
        "An account's move": partial(move, member),
        "A move between people": partial(move_between, people),
        "An arrival": site.arrive,
    }


async def until_idle(site: Installation) -> None:
    """Waits out the work that a new site does by itself, such as finding par."""
    before = 0.0
    while site.cpu_ms() - before > 30:
        before = site.cpu_ms()
        await asyncio.sleep(1)


async def cpu_of_each(sites: list[Installation], steps: list[Step], count: int) -> list[float]:
    before = [site.cpu_ms() for site in sites]
    for _ in range(count):
        for step in steps:
            await step()
    return [(site.cpu_ms() - start) / count for site, start in zip(sites, before, strict=True)]


async def run(checkouts: list[Path], database: str, moves: int) -> None:
    async with AsyncExitStack() as stack:
        sites = [Installation(code, database, stack, workers=1) for code in checkouts]
        for site in sites:
            await until_idle(site)
        every = [await steps_at(site) for site in sites]
        for name in every[0]:
            steps = [each[name] for each in every]
            await cpu_of_each(sites, steps, WARMING)
            count = moves if "move" in name else moves // MOVES_AN_ARRIVAL
            ours, *others = await cpu_of_each(sites, steps, count)
            against = "".join(f", {ours / other:.2f} times {other:.2f} ms" for other in others)
            print(f"{name}: {ours:.2f} ms of CPU{against}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="*", type=Path)
    parser.add_argument("--database", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--moves", type=int, default=1000)
    options = parser.parse_args()
    uvloop.run(run([THIS_CHECKOUT, *options.other], options.database, options.moves))


if __name__ == "__main__":
    main()
