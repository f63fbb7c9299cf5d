"""Keeps a club's tables of Today's deal. Every step is safe to repeat.

A period is made final when it has closed, with the members that the club then had.
Until then, it is ranked when it is asked for, if a result or a member has come or gone.
After that, only staff hiding an attempt or putting it back ranks it again, among the same members.
"""

from datetime import date
from typing import Any

from django.db import transaction
from django.db.models import Count, F, Q, QuerySet, Sum

from games.contests.clubs.access import lock
from games.contests.clubs.queries import find_period, member_ids
from games.contests.clubs.spans import BEST, bounds, first_open_day
from games.contests.daily import dates
from games.contests.daily.upkeep import close_due_days
from games.contests.ranking import add_up, rank_field
from games.models import Attempt, Club, Day, Period, Player, Standing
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
            for open_day in {club.open_from, dates.today()}:
                _rank(club, Span.DAY, open_day, stamp)
        return _rank(club, span, on, stamp)


def settle(club: Club) -> None:
    """Makes final the periods that have closed. It must come before anybody joins or goes."""
    first_open = first_open_day()
    if club.open_from >= first_open:
        return
    close_due_days()
    with transaction.atomic():
        if lock(club) and club.open_from < first_open:
            _freeze(club, first_open)
            club.open_from = first_open
            club.save(update_fields=["open_from"])


def rank_again(attempts: QuerySet[Attempt]) -> None:
    """Mends the final tables, once staff have hidden attempts or put them back.

    It needs the transaction that did so.
    """
    results = attempts.filter(ranked=True, day__isnull=False).values_list("player", "day__date")
    final_days = Period.objects.filter(span=Span.DAY, end__lt=F("club__open_from"))
    changes = {
        (club_id, on, player_id)
        for player_id, on in results
        for club_id in final_days.filter(_holds(player_id), end=on).values_list("club", flat=True)
    }
    for club_id, on, player_id in sorted(changes):
        club = Club.objects.filter(pk=club_id).first()
        if club and lock(club):
            _rank_final_again(club, on, player_id)


def _holds(player_id: int) -> Q:
    placed = Standing.objects.filter(player=player_id).values("board")
    return Q(pk__in=placed) | Q(hidden_members=player_id)


def _rank_final_again(club: Club, on: date, player_id: int) -> None:
    # The day first, since the others add it up.
    for span in Span:
        period = find_period(club, span, on)
        if period.pk and period.end < club.open_from:
            placed = set(period.standings.values_list("player", flat=True))
            if player_id in placed:
                period.hidden_members.add(player_id)
            members = {*placed, *period.hidden_members.values_list("pk", flat=True)}
            _fill(period, Player.objects.filter(pk__in=members).values_list("pk", flat=True))
    # An open week or month may add that day up too.
    club.revision += 1
    club.save(update_fields=["revision"])


def _freeze(club: Club, first_open: date) -> None:
    played = _results(club, club.open_from, first_open).values_list("day__date", flat=True)
    stored = club.periods.filter(span=Span.DAY, end__gte=club.open_from)
    days = {club.open_from, *played.distinct(), *stored.values_list("end", flat=True)}
    # Days first, since the others add them up.
    for span in Span:
        for start, end in {bounds(span, on) for on in days}:
            if end < first_open:
                _make_final(_rank(club, span, start, "final"))


def _make_final(period: Period) -> None:
    """Notes whose results are hidden. A period with no result at all is not kept."""
    hidden = _results(period.club, period.start, period.end).filter(hidden=True)
    players = set(hidden.values_list("player", flat=True))
    period.hidden_members.add(*players)
    if not (period.size or players):
        period.delete()


def _stamp(club: Club) -> str:
    """It differs whenever the club's open periods would."""
    shown = _results(club, club.open_from, dates.today()).filter(hidden=False)
    results = shown.aggregate(Count("pk"), Sum("pk"))
    return " ".join(map(str, (club.open_from, club.revision, *results.values())))


def _rank(club: Club, span: Span, on: date, stamp: str) -> Period:
    period = find_period(club, span, on)
    if period.stamp == stamp:
        return period
    period.stamp = stamp
    if period.pk is None:
        period.save()
    _fill(period, member_ids(club))
    return period


def _fill(period: Period, members: QuerySet[Any, int]) -> None:
    span, dates = Span(period.span), (period.start, period.end)
    if span is Span.DAY:
        rank_field(period, _ranked_on(*dates).filter(player__in=members, hidden=False), par=())
    else:
        days = Period.objects.filter(club=period.club_id, span=Span.DAY, end__range=dates)
        add_up(period, days.defer("scores"), BEST[span], among=members)


def _results(club: Club, first: date, last: date) -> QuerySet[Attempt]:
    return _ranked_on(first, last).filter(player__in=member_ids(club))


def _ranked_on(first: date, last: date) -> QuerySet[Attempt]:
    # By contest, so that one index finds each member's attempt in a field of any size.
    days = Day.objects.filter(date__range=(first, last)).values("contest")
    return Attempt.objects.filter(contest__in=days, ranked=True)
