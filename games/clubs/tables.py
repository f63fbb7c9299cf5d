"""Keeps a club's tables of Today's deal. Every step is safe to repeat.

A period is ranked for the last time when it has closed, with the members that the club then had.
Until then, it is ranked when it is asked for, if a result or a member has come or gone.
"""

from datetime import date

from django.db import transaction
from django.db.models import Count, QuerySet, Sum

from games.clubs.access import lock
from games.clubs.queries import find_period, member_ids
from games.clubs.spans import BEST, bounds, first_open_day
from games.contests.ranking import add_up, rank_field
from games.daily import clock
from games.daily.upkeep import close_due_days
from games.models import Attempt, Club, Day, Period
from games.models.clubs import Span


def up_to_date(club: Club, span: Span, on: date) -> Period:
    settle(club)
    period = find_period(club, span, on)
    if period.end < club.open_from or period.stamp == (stamp := _stamp(club)):
        return period
    with transaction.atomic():
        if not lock(club):
            return period
        if span is not Span.DAY:
            for open_day in {club.open_from, clock.today()}:
                _rank(club, Span.DAY, open_day, stamp)
        return _rank(club, span, on, stamp)


def settle(club: Club) -> None:
    """Makes final the periods that have closed. It must come before anybody goes."""
    first_open = first_open_day()
    if club.open_from >= first_open:
        return
    close_due_days()
    with transaction.atomic():
        if lock(club) and club.open_from < first_open:
            _freeze(club, first_open)
            club.open_from = first_open
            club.save(update_fields=["open_from"])


def _freeze(club: Club, first_open: date) -> None:
    played = _results(club, club.open_from, first_open).values_list("day__date", flat=True)
    stored = club.periods.filter(span=Span.DAY, end__gte=club.open_from)
    days = {club.open_from, *played.distinct(), *stored.values_list("end", flat=True)}
    # Days first, since the others add them up.
    for span in Span:
        for start, end in {bounds(span, on) for on in days}:
            if end < first_open and not (period := _rank(club, span, start, "final")).size:
                period.delete()


def _stamp(club: Club) -> str:
    """It differs whenever the club's open periods would."""
    results = _results(club, club.open_from, clock.today()).aggregate(Count("pk"), Sum("pk"))
    return " ".join(map(str, (club.open_from, club.revision, *results.values())))


def _rank(club: Club, span: Span, on: date, stamp: str) -> Period:
    period = find_period(club, span, on)
    if period.stamp == stamp:
        return period
    period.stamp = stamp
    if period.pk is None:
        period.save()
    if span is Span.DAY:
        in_time = member_ids(club).filter(joined_at__lt=clock.ends_at(on))
        rank_field(period, _ranked_on(on, on).filter(player__in=in_time), par=())
    else:
        days = club.periods.filter(span=Span.DAY, end__range=(period.start, period.end))
        add_up(period, days.defer("scores"), BEST[span], among=member_ids(club))
    return period


def _results(club: Club, first: date, last: date) -> QuerySet[Attempt]:
    return _ranked_on(first, last).filter(player__in=member_ids(club))


def _ranked_on(first: date, last: date) -> QuerySet[Attempt]:
    # By contest, so that one index finds each member's attempt in a field of any size.
    days = Day.objects.filter(date__range=(first, last)).values("contest")
    return Attempt.objects.filter(contest__in=days, ranked=True, hidden=False)
