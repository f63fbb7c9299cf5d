"""The lobby and the list of notices, at their usual size and a hundred times that.

Run `python -m benchmarks.meeting postgres`, or `sqlite`. The usual size fills a page of each.
"""

import argparse
from datetime import timedelta

from django.utils import timezone

from benchmarks.harness import DATABASES, Browser, print_table, throwaway_site
from tests.services.http_player import PASSWORD

USUAL, TIMES = 40, 101
PAGES = {"The lobby": "/lobby/", "Notices": "/notices/", "Any page, with the count": "/fair/"}


def add(numbers: range) -> None:
    """Adds a player with a seek, and a notice for Ann and one for them, for each number."""
    from games.models import Invitation, Player, Topic, User
    from games.people.notices.sending import notify

    ann, until = Player.objects.get(user__username="Ann"), timezone.now() + timedelta(days=1)
    for number in numbers:
        host = Player.objects.create(user=User.objects.create(username=f"Player {number}"))
        pace = ("relaxed", "live")[number % 2]
        Invitation.objects.create(host=host, face="QH", pace=pace, is_seek=True, expires_at=until)
        notify([ann.pk, host.pk], Topic.CLUB, number, "Something has happened", "/")


def main() -> None:
    browser = Browser()
    browser.submit("/accounts/signup/", username="Ann", password1=PASSWORD, password2=PASSWORD)
    browser.submit("/lobby/")
    times = []
    for numbers in (range(USUAL), range(USUAL, 100 * USUAL)):
        add(numbers)
        times.append([browser.median_ms(url, TIMES) for url in PAGES.values()])
    print_table(
        ["", f"{USUAL} of each", f"{100 * USUAL:,}", "Ratio"],
        (
            (name, f"{usual:.1f} ms", f"{large:.1f} ms", f"{large / usual:.2f}")
            for name, usual, large in zip(PAGES, *times, strict=True)
        ),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=DATABASES)
    with throwaway_site(parser.parse_args().database):
        main()
