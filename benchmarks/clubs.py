"""A club of 500 with a year of results, against a club of 5: `python -m benchmarks.clubs`.

It runs on PostgreSQL, and counts the CPU time of this process and of the database's together.
"""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import psutil
from django.db import connection

from benchmarks.harness import Browser, throwaway_site
from tests.services.http_player import PASSWORD

TIMES = 30
PLAIN_PAGE = "/fair/"


class Cost(NamedTuple):
    milliseconds: float
    plain_pages: float
    """The same in pages that use no database, which cancels any drift in the machine's speed."""


def cost_of(act: Callable[[], object], guest: Browser, times: int = TIMES) -> Cost:
    with connection.cursor() as cursor:
        backend = psutil.Process(cursor.execute("SELECT pg_backend_pid()").fetchone()[0])
    ours = plain = 0.0
    before = sum(backend.cpu_times()[:2])
    for _ in range(times):
        start = time.process_time()
        act()
        middle = time.process_time()
        guest.request(PLAIN_PAGE)
        ours, plain = ours + middle - start, plain + time.process_time() - middle
    both = ours + sum(backend.cpu_times()[:2]) - before
    return Cost(1000 * both / times, both / plain)


def measure(browser: Browser, size: int) -> dict[str, Cost]:
    from django.db.models import F

    from benchmarks.club_history import club_with_a_year
    from games.contests.clubs import queries
    from games.models import Club

    club = club_with_a_year("Ann", size)
    home, you = club.get_absolute_url(), queries.by_seniority(club)[0]
    pages = {
        "The day's table": home,
        "The week's": f"{home}?board=week",
        "The month's": f"{home}?board=month",
        "A past month's": f"{home}?board=month&day={club.founded_on}",
        "Members": f"{home}members/",
        "A member": you.get_absolute_url(),
        "Events": f"{home}events/",
        "An open event": queries.planned_events(club)[0].get_absolute_url(),
        "A closed event of 15 hands": queries.closed_events(club)[0].get_absolute_url(),
    }

    def after_a_change(url: str) -> None:
        Club.objects.filter(pk=club.pk).update(revision=F("revision") + 1)
        browser.request(url)

    figures, guest = {}, Browser()
    guest.request(PLAIN_PAGE)
    for name, url in pages.items():
        browser.request(url)
        figures[name] = cost_of(partial(browser.request, url), guest)
    for name, url in list(pages.items())[:3]:
        figures[f"{name}, ranked afresh"] = cost_of(partial(after_a_change, url), guest, 10)
    return figures


def main() -> None:
    browser = Browser()
    browser.submit("/accounts/signup/", username="Ann", password1=PASSWORD, password2=PASSWORD)
    # The small club is measured first, while the whole database is small too.
    small, large = measure(browser, 5), measure(browser, 500)
    for name, few in small.items():
        many = large[name]
        ratio = many.plain_pages / few.plain_pages
        print(f"{name:32}{few.milliseconds:4.0f} ms {many.milliseconds:4.0f} ms {ratio:5.2f} times")


if __name__ == "__main__":
    with throwaway_site("postgres"):
        main()
