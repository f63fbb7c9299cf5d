"""A club's season: its tournaments and events between two dates, added up.

Each gives a player one point for everybody whom they finished level with or ahead of, themselves
included. So a larger field is worth more, and turning up is never worth nothing.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.utils import timezone

from games.contests.clubs.access import as_organiser_or_deputy
from games.contests.tournaments.queries import named, played
from games.models import Board, Club, Entrant, Membership, Standing
from games.models.players import name_key
from games.support import limits
from games.support.standings import players_by_id

MAX_LENGTH = timedelta(days=731)


class Finish(NamedTuple):
    """Somebody's place in one tournament or event."""

    who: int | str
    """A player's id, or the name by which a walk-in is known from week to week."""
    name: str
    rank: int
    field_size: int


class SeasonPlace(NamedTuple):
    rank: int
    name: str
    player_id: int | None
    played: int
    won: int
    points: int


def dates_of(club: Club) -> tuple[date, date]:
    year = timezone.localdate().year
    return club.season_start or date(year, 1, 1), club.season_end or date(year, 12, 31)


def set_dates(you: Membership, first: date, last: date) -> None:
    with as_organiser_or_deputy(you) as club:
        limits.CLUB_CHANGES.spend(you.player_id)
        club.season_start, club.season_end = first, last
        club.save(update_fields=["season_start", "season_end"])


def season(club: Club, first: date, last: date) -> list[SeasonPlace]:
    """Ranks by points. Those who are level share a rank, and go by name."""
    by_person = defaultdict(list)
    for finish in (*_in_tournaments(club, first, last), *_in_events(club, first, last)):
        by_person[finish.who].append(finish)
    totals = sorted(map(_total, by_person.values()), key=lambda one: (-one.points, one.name))
    ranks: dict[int, int] = {}
    return [
        one._replace(rank=ranks.setdefault(one.points, at))
        for at, one in enumerate(totals, start=1)
    ]


def _total(finishes: list[Finish]) -> SeasonPlace:
    who, name, *_ = finishes[-1]
    won = sum(one.rank == 1 for one in finishes)
    points = sum(one.field_size - one.rank + 1 for one in finishes)
    return SeasonPlace(0, name, who if isinstance(who, int) else None, len(finishes), won, points)


def _in_tournaments(club: Club, first: date, last: date) -> Iterator[Finish]:
    """A tournament counts on the day that it began, where it was held."""
    held = played(club.tournaments.filter(local_date__range=(first, last)))
    ranked = named(Entrant.objects.filter(tournament__in=held, rank__isnull=False).order_by("pk"))
    sizes = Counter(one.tournament_id for one in ranked)
    for one in ranked:
        if one.rank and (who := one.player_id or name_key(one.walk_in)):
            yield Finish(who, str(one), one.rank, sizes[one.tournament_id])


def _in_events(club: Club, first: date, last: date) -> Iterator[Finish]:
    """An event counts on the day that it closed, in its own zone."""
    closed = club.events.exclude(closed_at=None).values_list("pk", "closes_at", "zone")
    held = [pk for pk, at, zone in closed if first <= at.astimezone(ZoneInfo(zone)).date() <= last]
    sizes = dict(Board.objects.filter(contest__in=held).values_list("pk", "size"))
    rows = list(Standing.objects.filter(board__in=sizes).values_list("player", "rank", "board"))
    players = players_by_id(list({player for player, _, _ in rows}))
    for player, rank, board in rows:
        if player in players:
            yield Finish(player, str(players[player]), rank, sizes[board])
