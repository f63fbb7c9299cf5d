"""Stores each day's contest. Workers prepare them ahead; any request can do so instead."""

from contextlib import suppress
from datetime import date

from engine.loretta import Level
from games.contests.daily import dates
from games.contests.daily.queries import HANDS
from games.contests.par.replays import settle_levels
from games.contests.services import prepare, secret_cards, settle_par
from games.models import Day

LEVEL = Level.EXPERT
DAYS_AHEAD = 7


def ensure_day(on: date) -> Day:
    """Finds or deals a day. Two first visitors at once get one deal, since its date is its key."""
    with suppress(Day.DoesNotExist):
        return Day.objects.get(date=on)
    hours = {"opens_at": dates.opens_at(on), "closes_at": dates.closes_at(on)}
    return Day.objects.get_or_create(date=on, defaults=secret_cards(HANDS, LEVEL) | hours)[0]


def with_par(day: Day) -> Day:
    """The day with its cards and its par, even if the site slept through it."""
    stored = day if day.decks else ensure_day(day.date)
    settle_par(stored)
    return stored


def prepare_days() -> None:
    for ahead in range(DAYS_AHEAD + 1):
        ensure_day(dates.today() + ahead * dates.ONE_DAY)
    coming = Day.objects.filter(date__gte=dates.first_open())
    prepare(coming)
    for day in coming:
        settle_levels(day)
