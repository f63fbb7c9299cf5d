"""What the jobs do for clubs. A page can do any of it instead."""

from games.contests import services as contests
from games.contests.clubs import standings
from games.contests.clubs.events import announce_open
from games.contests.daily import dates
from games.models import Club, Event


def prepare_events() -> None:
    contests.prepare(Event.objects.all())


def sweep() -> None:
    contests.close_due(Event.objects.all())
    contests.refresh_reopened()
    announce_open(Event.objects.filter(closed_at=None))
    prepare_events()
    for club in Club.objects.filter(open_from__lt=dates.first_open()):
        standings.settle(club)
