"""A page's queries do not grow with a club's size or its history."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import jobs
from tests.games.contests.clubs.club import DAY, enrol, open_event, score
from tests.games.contests.daily.field import finish

QUERIES = {
    "my clubs": 6,
    "day": 16,
    "month": 15,
    "members": 9,
    "a member": 10,
    "events": 10,
    "an open event": 13,
    "a closed event": 13,
}


def queries_for(member, url):
    member.client.get(url)
    with CaptureQueriesContext(connection) as queries:
        assert member.client.get(url).status_code == 200
    return len(queries)


@pytest.mark.slow
@pytest.mark.parametrize(("size", "days"), [(2, 1), (21, 2)])
def test_queries_are_pinned(ann, club, clock, size, days):
    names = ["Ann", *(f"M{number}" for number in range(1, size))]
    enrol(club, *names)
    events = []
    for day in range(days + 1):
        clock.shift(DAY * bool(day))
        events.append(open_event(club))
        for points, name in enumerate(reversed(names)):
            finish(name, points)
            score(events[-1], name, points, 0, 0)
    jobs.sweep()
    home, (closed, still_open) = ann.home, (event.get_absolute_url() for event in events[-2:])
    urls = ["/clubs/", home, f"{home}?board=month", f"{home}members/"]
    urls += [f"{home}members/{ann.player.pk}/", f"{home}events/", still_open, closed]
    assert dict(zip(QUERIES, (queries_for(ann, url) for url in urls), strict=True)) == QUERIES
