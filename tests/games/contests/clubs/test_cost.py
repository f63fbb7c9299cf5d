"""A page's queries do not grow with a club's size or its history."""

from games import jobs
from games.models import Event
from tests.games.contests.clubs.club import DAY, enrol, open_event, score
from tests.games.contests.daily.field import finish


def test_queries_do_not_grow(ann, club, clock):
    def costs(names):
        enrol(club, *names)
        events = []
        for _ in range(2):
            clock.shift(2 * DAY)
            events.append(open_event(club))
            for points, name in enumerate(names):
                finish(name, points)
                score(events[-1], name, points, 0, 0)
        jobs.sweep()
        pages = ["", "?board=month", "members/", f"members/{ann.player.pk}/", "events/"]
        urls = ["/clubs/", *(ann.home + page for page in pages)]
        return [ann.queries_for(url) for url in (*urls, *map(Event.get_absolute_url, events))]

    assert costs(["Bob", "Ann"]) == costs(["Bob", "Cy", "Di", "Ed", "Ann"])
