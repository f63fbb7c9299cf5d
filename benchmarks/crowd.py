"""Simulated players for the load benchmarks. They use the pages' forms, over real HTTP."""

import asyncio
import itertools
import random
import time
from ipaddress import ip_address

import aiohttp

from tests.services.http_player import HTMX, address_of, find, next_form, phase_of
from tests.services.site import Web

_households = itertools.count()


class Guest:
    def __init__(self, web: Web) -> None:
        # Only a header: it tells the site's limits that these are different households.
        household = {"X-Forwarded-For": str(ip_address("198.18.0.0") + next(_households))}
        self.session = aiohttp.ClientSession(
            web.url,
            cookie_jar=aiohttp.CookieJar(unsafe=True),
            timeout=aiohttp.ClientTimeout(),
            headers=household,
        )
        self.table, self.moves_made, self.times_turned_away = "", 0, 0

    async def get(self, path: str) -> str:
        return await self._page("GET", path)

    async def submit(self, path: str, **fields: str) -> str:
        """Opens the page and presses its button."""
        page = await self.get(path)
        fields["csrfmiddlewaretoken"] = find(r'name="csrfmiddlewaretoken" value="(\w+)"', page)
        if "form_key" in page:
            fields["form_key"] = find(r'name="form_key" value="(\w+)"', page)
        return await self._page("POST", path, fields)

    async def start_game(self) -> None:
        self.table = await self.submit("/", level="expert")

    async def send_move(self) -> str:
        url, form = address_of(self.table), next_form(self.table)
        async with self.session.post(url, data=form, headers=HTMX, raise_for_status=True) as answer:
            html = await answer.text()
        if 'class="refusal"' in html:
            raise RuntimeError("A move was refused.")
        self.moves_made += 1
        return html

    async def play(self, seconds_a_move: float, until: float) -> list[float]:
        """Against Loretta. Gives the milliseconds that each move took."""
        times, due = [], time.monotonic() + random.uniform(0, seconds_a_move)
        while due < until:
            await asyncio.sleep(due - time.monotonic())
            if phase_of(self.table) == "game-over":
                await self.start_game()
            start = time.monotonic()
            self.table = await self.send_move()
            times.append(1000 * (time.monotonic() - start))
            due = max(due + seconds_a_move, time.monotonic())
        return times

    async def _page(self, method: str, path: str, data: dict[str, str] | None = None) -> str:
        """Like the light page, it comes back when it is told to."""
        while True:
            async with self.session.request(method, path, data=data) as answer:
                html = await answer.text()
                if answer.status != 503:
                    answer.raise_for_status()
                    return html
                wait = int(answer.headers["Retry-After"])
            self.times_turned_away += 1
            await asyncio.sleep(wait)
