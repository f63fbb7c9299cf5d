"""Keeps a club's standings at Today's deal. Every step is safe to repeat.

A period is made final when it has closed, with the members that the club then had.
Until then, it is refreshed when it is asked for. After that, only staff hiding an attempt or
putting it back ranks it again, among the same members.
"""

from datetime import date
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet

from games.contests.boards import BoardSource, FieldSource, TotalSource, is_behind, refresh
from games.contests.clubs.access import lock
from games.contests.clubs.queries import member_ids
from games.contests.clubs.spans import BEST, bounds
from games.contests.daily import dates
from games.contests.daily.upkeep import close_due_days
from games.models import Attempt, Board, BoardKind, Club, Day, Period, Player, Standing
from games.models.clubs import Span


def up_to_date(club: Club, span: Span, on: date) -> Period:
    """Gives the period that takes in a date. It is empty and unsaved if nobody is ranked."""
    settle(club)
    if any(is_behind(source.board(), source) for source in _open_sources(club, span, on)):
        with transaction.atomic():
            for source in _open_sources(club, span, on) if lock(club) else ():
                refresh(source)
    period: Period = _source(club, span, on).board()
    return period


def settle(club: Club) -> None:
    """Makes final the periods that have closed. It must come before anybody joins or goes."""
    first_open = dates.first_open()
    if club.open_from >= first_open:
        return
    close_due_days()
    with transaction.atomic():
        if lock(club) and club.open_from < first_open:
            days = _days_played(club, first_open)
            club.open_from = first_open
            club.save(update_fields=["open_from"])
            # Days first, since the others add them up.
            for span in Span:
                for start, end in {bounds(span, on) for on in days}:
                    if end < first_open:
                        _make_final(club, span, start)


def rank_again(attempts: QuerySet[Attempt]) -> None:
    """Mends the final periods, in the transaction in which staff hide attempts or put them back."""
    results = attempts.filter(ranked=True, day__isnull=False).values_list("player", "day__date")
    final_days = Period.objects.filter(span=Span.DAY, is_final=True)
    changes = {
        (club_id, on, player_id)
        for player_id, on in results
        for club_id in final_days.filter(_holds(player_id), end=on).values_list("club", flat=True)
    }
    for club_id, on, player_id in sorted(changes):
        club = Club.objects.filter(pk=club_id).first()
        if club and lock(club):
            for span in Span:
                _rank_final_again(club, span, on, player_id)


def _source(
    club: Club, span: Span, on: date, members: QuerySet[Any, int] | None = None
) -> BoardSource:
    """What a period is ranked from, among today's members unless others are given."""
    start, end = bounds(span, on)
    members = member_ids(club) if members is None else members
    key = {"kind": BoardKind.CLUB, "club": club, "span": span, "start": start, "end": end}
    shared: dict[str, Any] = {"model": Period, "key": key, "is_final": end < club.open_from}
    if span is Span.DAY:
        field = _ranked_on(start, end).filter(player__in=members, hidden=False)
        return FieldSource(rows=field, **shared)
    days = Board.objects.filter(
        period__club=club, period__span=Span.DAY, period__end__range=(start, end)
    )
    return TotalSource(rows=days, best=BEST[span], among=members, **shared)


def _open_sources(club: Club, span: Span, on: date) -> list[BoardSource]:
    """The period's own, after those of the open days that it adds up. None if it is final."""
    start, end = bounds(span, on)
    if end < club.open_from:
        return []
    first, open_days = max(start, club.open_from), [] if span is Span.DAY else dates.open_dates()
    days = [_source(club, Span.DAY, day) for day in open_days if first <= day <= end]
    return [*days, _source(club, span, on)]


def _days_played(club: Club, until: date) -> set[date]:
    """The dates since the last settling that may have standings, or count towards some."""
    played = _results(club, club.open_from, until).values_list("day__date", flat=True)
    stored = club.periods.filter(span=Span.DAY, end__gte=club.open_from)
    return {club.open_from, *played.distinct(), *stored.values_list("end", flat=True)}


def _make_final(club: Club, span: Span, on: date) -> None:
    """Ranks a period, and notes whose results are hidden. One with no result is not kept."""
    period = refresh(_source(club, span, on))
    hidden = _results(club, period.start, period.end).filter(hidden=True)
    if players := set(hidden.values_list("player", flat=True)):
        period.is_final = True
        period.save()
        period.hidden_members.add(*players)
    elif period.pk and not period.size:
        period.delete()


def _holds(player_id: int) -> Q:
    placed = Standing.objects.filter(player=player_id).values("board")
    return Q(pk__in=placed) | Q(hidden_members=player_id)


def _rank_final_again(club: Club, span: Span, on: date, player_id: int) -> None:
    period = _source(club, span, on).board()
    if not period.is_final:
        return
    placed = set(period.standings.values_list("player", flat=True))
    if player_id in placed:
        period.hidden_members.add(player_id)
    members = {*placed, *period.hidden_members.values_list("pk", flat=True)}
    period.is_final = False
    period.save(update_fields=["is_final"])
    ids = Player.objects.filter(pk__in=members).values_list("pk", flat=True)
    refresh(_source(club, span, on, ids))


def _results(club: Club, first: date, last: date) -> QuerySet[Attempt]:
    return _ranked_on(first, last).filter(player__in=member_ids(club))


def _ranked_on(first: date, last: date) -> QuerySet[Attempt]:
    # By contest, so that one index finds each member's attempt in a field of any size.
    days = Day.objects.filter(date__range=(first, last)).values("contest")
    return Attempt.objects.filter(contest__in=days, ranked=True)
