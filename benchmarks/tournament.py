"""A Swiss of 128, with 200 watchers: `python -m benchmarks.tournament postgres`, or `sqlite`.

First it times the start of every round of one tournament, in a new process. Then it plays a round
of another over HTTP. Players and watchers do what their pages do, with their streams open.
"""

import argparse
import asyncio
import json
import random
import re
import time
from datetime import timedelta
from statistics import quantiles
from typing import Any

import uvloop

from benchmarks.crowd import Guest
from benchmarks.harness import DATABASES, installed_site, print_table
from benchmarks.installation import WORKERS
from benchmarks.tables import Person, play
from tests.services.http_player import HTMX, address_of, find, stream_of
from tests.services.site import Site, Web

# As in static/js/contests/tournament.js.
WATCHERS_REST = 0.8


def fill_club(players: int, watchers: int) -> dict[str, Any]:
    """Runs in the site. It times one tournament's rounds, and leaves another ready to start."""
    from django.conf import settings
    from django.test import Client
    from django.utils import timezone

    from games.contests.clubs import members
    from games.contests.tournaments import entries, planning
    from games.models import Game, Player, Tournament, User
    from games.table.saving import advance

    users = [User.objects.create(username=f"P{number}") for number in range(players + watchers)]
    people = [Player.objects.create(user=user) for user in users]
    club, cookies, seconds = members.found(people[0], "The Club"), [], []
    for user, player in zip(users, people, strict=True):
        members.join(player, club)
        (client := Client()).force_login(user)
        cookies.append({settings.SESSION_COOKIE_NAME: client.session.session_key})

    def set_up() -> Tournament:
        start = timezone.now() + timedelta(days=1)
        plan = {"name": "The Cup", "format": "swiss", "hands": 5, "pace": "live", "zone": "UTC"}
        when = {"starts_at": start, "local_date": start.date(), "local_time": start.time()}
        tournament = planning.set_for_club(club.memberships.get(is_organiser=True), plan | when)
        for player in people[:players]:
            entries.enter(tournament, player)
        return tournament

    timed = set_up()
    while not timed.finished_at:
        began = time.perf_counter()
        planning.start_now(timed, people[0])
        seconds.append(time.perf_counter() - began)
        for game in Game.objects.filter(finished_at=None):
            advance(game, finished_at=timezone.now(), winner=random.randrange(2))
        timed.refresh_from_db()
    return {"seconds": seconds, "cookies": cookies, "address": set_up().get_absolute_url()}


class Watcher(Guest):
    async def watch(self, address: str) -> None:
        page, has_news = await self.get(address), asyncio.Event()
        tickets = ",".join(re.findall(r'data-listen="/news/([^"]+)"', page))
        async with asyncio.TaskGroup() as tasks, self.session.get(f"/news/{tickets}") as stream:
            tasks.create_task(self._keep_up(address, page, has_news))
            async for line in stream.content:
                if line.startswith(b"event: "):
                    has_news.set()

    async def _keep_up(self, address: str, page: str, has_news: asyncio.Event) -> None:
        while await has_news.wait():
            has_news.clear()
            seen = {"seen": find(r'data-version="([^"]+)"', page)}
            async with self.session.get(address, params=seen, headers=HTMX) as answer:
                if answer.status == 200:
                    page = await answer.text()
                    self.moves_made += 1
                self.times_turned_away += answer.status == 503
            await asyncio.sleep(WATCHERS_REST)


async def seat(people: list[Person], address: str) -> list[list[Person]]:
    """Has the organiser start the round, and brings everybody to their table."""
    began = time.monotonic()
    await people[0].submit(address, do="start")
    print(f"\nThe organiser's press of Start, with its pages: {time.monotonic() - began:.2f} s")
    tables: dict[str, list[Person]] = {}
    for person in people:
        person.show(await person.submit(address))
        person.stream = stream_of(person.table)
        tables.setdefault(address_of(person.table), []).append(person)
    return list(tables.values())


async def run(web: Web, club: dict[str, Any], players: int, seconds: int) -> None:
    people = [Person(web) for _ in range(players)]
    watchers = [Watcher(web) for _ in club["cookies"][players:]]
    for visitor, cookie in zip([*people, *watchers], club["cookies"], strict=True):
        visitor.session.cookie_jar.update_cookies(cookie)
    tables = await seat(people, club["address"])
    links = re.findall(
        r'id="watch-\d+"[^>]* href="([^"]+)"', await watchers[0].get(f"{club['address']}tables/")
    )
    tasks = [asyncio.create_task(person.listen()) for person in people]
    for number, watcher in enumerate(watchers):
        tasks.append(asyncio.create_task(watcher.watch(links[number % len(links)])))
        await asyncio.sleep(0.03)
    until = time.monotonic() + seconds
    played = await asyncio.gather(*(play(table, until, think=False) for table in tables))
    delays = [delay for table in played for delay in table]
    cuts = quantiles(delays, n=100)
    print(
        f"At {len(tables)} tables, {len(delays):,} moves reached the other player in "
        f"{cuts[49]:.0f} ms at the median, {cuts[94]:.0f} ms at p95 and {max(delays):.0f} ms at "
        f"worst. {len(watchers)} watchers were sent {sum(one.moves_made for one in watchers):,} "
        f"tables, and turned away {sum(one.times_turned_away for one in watchers)} times. "
        f"{sum(task.done() for task in tasks)} streams were lost."
    )
    for task, visitor in zip(tasks, [*people, *watchers], strict=True):
        task.cancel()
        await visitor.session.close()


def prepare(site: Site, players: int, watchers: int) -> dict[str, Any]:
    call = f"benchmarks.tournament.fill_club({players}, {watchers})"
    club: dict[str, Any] = json.loads(
        site.python(f"import json, benchmarks.tournament; print(json.dumps({call}))")
    )
    rows = ((number, f"{took:.2f} s") for number, took in enumerate(club["seconds"], start=1))
    print_table(["Round", f"{players} players paired and seated in"], rows)
    return club


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=DATABASES)
    parser.add_argument("--players", type=int, default=128, help="an even number")
    parser.add_argument("--watchers", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()
    with installed_site(options.database) as (site, _):
        club = prepare(site, options.players, options.watchers)
        with site.web(WORKERS) as web:
            uvloop.run(run(web, club, options.players, options.seconds))


if __name__ == "__main__":
    main()
