"""Sends every route the worst that it can be sent: `python -m benchmarks.worst`.

Each route gets each text, in every field at once and then in each of its own form's fields alone,
and in each part of its address. The run is killed if it takes too much time or memory.
"""

import gc
import logging
import re
import resource
import time
from collections.abc import Iterator
from datetime import timedelta
from itertools import product
from typing import Any, NamedTuple

import time_machine
from django.conf import settings
from django.db import transaction
from django.test import Client
from django.utils import timezone

from benchmarks.harness import throwaway_site
from engine.hand import positions_in
from engine.record import format_record

MOST_SECONDS, MOST_BYTES = 1500, 4 * 2**30
TARGET_MS = 100
TEXTS = {"accents": "\u0344\u0316", "digits": "9", "ligatures": "\ufdfa", "words": "a, "}
FIELD_BYTES = 60_000
# The dearest paste is the longest that is still read, and that depends on what it holds.
PASTE_BYTES = (3_000, 5_000, 8_000, 12_000, 20_000, FIELD_BYTES)
# Just within the limit, once each is percent-encoded.
ADDRESS_BYTES = 3_600


class Shot(NamedTuple):
    route: str
    what: str
    url: str
    form: dict[str, str] | None = None


def filled(text: str, size: int) -> str:
    return "a" * (text != "9") + text * (size // len(text.encode()))


def shots_at(route: str, url: str, page: str, fields: list[str]) -> Iterator[Shot]:
    yield Shot(route, "an ordinary GET", url)
    yield Shot(route, "an empty POST", url, {})
    own = sorted(
        set(re.findall(r'<(?:textarea|input type="(?:text|email)")[^>]* name="(\w+)"', page))
    )
    for kind, text in TEXTS.items():
        everywhere = dict.fromkeys(fields, filled(text, FIELD_BYTES // len(fields)))
        query = "&".join(f"{name}={filled(text, ADDRESS_BYTES // len(fields))}" for name in fields)
        yield Shot(route, f"{kind} in every query", f"{url}?{query}")
        yield Shot(route, f"{kind} in every field", url, everywhere)
        for name in own:
            form = {**dict.fromkeys(own, "Ann"), "password": "x", name: filled(text, FIELD_BYTES)}
            yield Shot(route, f"{kind} as {name}", url, form)
    parts = url.split("/")
    for index in range(2, len(parts)):
        for text in ("9" * 19, filled(TEXTS["accents"], ADDRESS_BYTES)):
            if parts[index]:
                changed = [*parts[:index], text, *parts[index + 1 :]]
                yield Shot(route, f"{text[:3]!a}… in the address", "/".join(changed))


def long_records() -> Iterator[Shot]:
    from benchmarks.record import FILLERS, STARTS
    from games.study.deals.opening import pack
    from tests.engine.positions import longest_hand

    hand = longest_hand()
    yield Shot("open-deal", "the longest hand", "/deals/open/", {"record": format_record(hand)})
    yield Shot("opened-deal", "the longest hand", f"/deals/open/{pack(hand)}/?step=2900")
    for start, filler, size in product(STARTS, FILLERS, PASTE_BYTES):
        record = start + filled(filler, size)
        what = f"{size:,} bytes of {filler[:10]!a} after {start[-6:]!a}"
        yield Shot("open-deal", what, "/deals/open/", {"record": record})


def fire(shot: Shot, cookies: Any) -> tuple[float, int]:
    """Milliseconds of CPU, and the status. It leaves the database as it was."""
    from engine.record.pasted import find_drafts
    from engine.record.written import _is_misspelt

    find_drafts.cache_clear()
    positions_in.cache_clear()
    _is_misspelt.cache_clear()
    client = Client(raise_request_exception=False)
    client.cookies.update(cookies)
    with transaction.atomic():
        began = time.process_time()
        answer = client.get(shot.url) if shot.form is None else client.post(shot.url, shot.form)
        if answer.streaming:
            b"".join(answer.streaming_content)  # type: ignore[attr-defined]
        spent = 1000 * (time.process_time() - began)
        transaction.set_rollback(True)
    return spent, answer.status_code


def cost(shot: Shot, cookies: Any) -> tuple[float, int]:
    """A dear one is tried again, since a route's first use loads its templates."""
    first = fire(shot, cookies)
    return min(first, fire(shot, cookies)) if first[0] > TARGET_MS / 2 else first


def main() -> None:
    from tests.games.every_route import FIELDS, populate

    settings.ALLOWED_HOSTS.append("testserver")
    logging.disable(logging.WARNING)
    with time_machine.travel(timezone.now() - timedelta(days=2)) as clock:
        (guest, _, owner), urls = populate(clock.move_to)
        shots = [
            shot
            for route, url in urls
            for shot in shots_at(route, url, owner.get(url).getvalue().decode(), FIELDS)
        ]
        # As a web worker does, once it has started.
        gc.freeze()
        for who, client in (("A guest", guest), ("The owner of everything", owner)):
            sent = [*shots, *long_records()] if client is guest else shots
            report(who, {shot[:3]: cost(shot, client.cookies) for shot in sent})
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


def report(who: str, costs: dict[tuple[str, ...], tuple[float, int]]) -> None:
    faults = [shot[:2] for shot, (_, status) in costs.items() if status >= 500]
    worst = {
        route: (spent, what)
        for (route, what, _), (spent, _) in sorted(costs.items(), key=lambda each: each[1])
    }
    print(f"{who}: {len(costs):,} requests to {len(worst)} routes. Faults: {faults or 'none'}")
    for route, (spent, what) in sorted(worst.items(), key=lambda each: each[1], reverse=True)[:10]:
        print(f"{spent:7.0f} ms  {route}, with {what}")


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    with throwaway_site():
        main()
