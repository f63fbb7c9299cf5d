"""Stores each day's contest. Workers prepare them ahead; any request can do so instead."""

from datetime import date

from engine.deal import Deal
from engine.loretta import Level
from games.contests.services import RULES, prepare, secret_cards, settle_par
from games.daily import clock
from games.daily.queries import HANDS, first_date
from games.models import Day
from games.models.contests import dealer_of
from games.models.rows import find
from games.par.services import settle_levels

__all__ = [
    "DAYS_AHEAD",
    "DEALERS",
    "LEVEL",
    "RULES",
    "deals_of",
    "ensure_day",
    "first_date",
    "par_of",
    "prepare_days",
    "with_par",
]

DEALERS = tuple(map(dealer_of, range(1, HANDS + 1)))
LEVEL = Level.EXPERT
DAYS_AHEAD = 7


def ensure_day(on: date) -> Day:
    """Two first visitors at once get one deal, because the date is the primary key."""
    day = find(Day, date=on)
    if day is None:
        day, _ = Day.objects.get_or_create(date=on, defaults=secret_cards(HANDS, LEVEL))
    if day.closed_at is None and (day.opens_at, day.closes_at) != day.hours:
        # The site's time zone has changed since the day was prepared.
        day.save(update_fields=["opens_at", "closes_at"])
    return day


def deals_of(day: Day) -> list[Deal]:
    return day.deals


def par_of(day: Day) -> list[int]:
    return settle_par(day)


def with_par(day: Day) -> Day:
    """The day with its cards and its par, even if the site slept through it."""
    stored = day if day.decks else ensure_day(day.date)
    par_of(stored)
    return stored


def prepare_days() -> None:
    for ahead in range(DAYS_AHEAD + 1):
        ensure_day(clock.today() + ahead * clock.ONE_DAY)
    coming = Day.objects.filter(date__gte=clock.today())
    prepare(coming)
    for day in coming:
        settle_levels(day)
