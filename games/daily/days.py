"""Each day's cards and its par. Workers prepare them ahead; any request can do so instead."""

import secrets
from datetime import date

from engine.cards import format_cards, parse_cards
from engine.deal import Deal
from engine.hand import Hand as HandState
from engine.loretta import Level
from engine.rules import Rules
from engine.seats import Seat
from games.daily import clock
from games.models import Day
from games.play.exhibition import play_out

DEALERS = (Seat.LORETTA, Seat.YOU, Seat.LORETTA, Seat.YOU, Seat.LORETTA)
RULES = Rules()
LEVEL = Level.EXPERT
DAYS_AHEAD = 7


def ensure_day(on: date) -> Day:
    """Two first visitors at once get one deal, because the date is the primary key."""
    if day := Day.objects.filter(date=on).first():
        return day
    seed = secrets.token_hex(32)
    deals = [Deal.from_seed(f"{seed}/{n}", dealer) for n, dealer in enumerate(DEALERS, start=1)]
    decks = [format_cards(deal.deck) for deal in deals]
    return Day.objects.get_or_create(date=on, defaults={"seed": seed, "decks": decks})[0]


def deals_of(day: Day) -> list[Deal]:
    return [
        Deal(parse_cards(deck), dealer) for deck, dealer in zip(day.decks, DEALERS, strict=True)
    ]


def par_of(day: Day) -> list[int]:
    """Hand by hand. Once stored it stands, even if a later Master would play differently."""
    if day.par is None:
        Day.objects.filter(pk=day.pk, par__isnull=True).update(par=_play_par(day))
        day.refresh_from_db(fields=["par"])
    return list(day.par or ())


def with_par(day: Day) -> Day:
    """The day with its cards and its par, even if the site slept through it."""
    stored = day if day.decks else ensure_day(day.date)
    par_of(stored)
    return stored


def prepare_days() -> None:
    for ahead in range(DAYS_AHEAD + 1):
        par_of(ensure_day(clock.today() + ahead * clock.ONE_DAY))


def first_date() -> date:
    """The calendar starts when the site did."""
    first = Day.objects.order_by("date").values_list("date", flat=True).first()
    return min(first or clock.today(), clock.today())


def _play_par(day: Day) -> list[int]:
    starts = (HandState.start(deal, RULES) for deal in deals_of(day))
    results = (play_out(start, (Level.MASTER, LEVEL)).result for start in starts)
    return [result.points_for(Seat.YOU) for result in results if result]
