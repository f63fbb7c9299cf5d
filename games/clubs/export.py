"""What leaves a club as a file: its results for a member, and a player's part in their export."""

from collections.abc import Iterator
from typing import Any

from django.db.models import F, OuterRef, Subquery

from games.clubs import queries
from games.clubs.result import EventResult
from games.downloads.spreadsheet import csv_lines
from games.models import Event, Membership, Period, Player, Standing
from games.models.clubs import Span


def period_csv(period: Period) -> Iterator[str]:
    places = list(filter(None, queries.places(period, 1, period.size)))
    head = (period.club.name, period.start, period.end)
    if period.span == Span.DAY:
        columns = ("score", "percentile")
        rows = [(*head, one.rank, one.name, one.score, one.permille / 10) for one in places]
    else:
        columns = ("days", "total")
        rows = [(*head, one.rank, one.name, one.days, one.score / 10) for one in places]
    return csv_lines(("club", "from", "to", "rank", "player", *columns), rows)


def event_csv(event: Event) -> Iterator[str]:
    result = EventResult(event)
    hands = [f"hand_{number + 1}" for number in range(event.length if event.closed_at else 0)]
    rows = [
        (one.rank, one.name, one.score, *one.margins, *[None] * (len(hands) - len(one.margins)))
        for one in filter(None, result.entries(1, result.size))
    ]
    if event.par:
        rows.append((None, "Par", result.par, *event.par[: len(hands)]))
    columns = ("club", "event", "rank", "player", "score", *hands)
    return csv_lines(columns, ((event.club.name, event.name, *row) for row in rows))


def clubs_of(player: Player) -> dict[str, Any]:
    """Only the keys that have something in them, and nothing of any other member."""
    parts = {
        "clubs": [_membership(one) for one in queries.memberships_of(player)],
        "removed_from": list(player.removals.values("removed_at", name=F("club__name"))),
        "former_clubs": list(player.former_clubs.order_by("name").values("name")),
        "events": _events(player),
        "club_places": _places(player),
    }
    return {key: rows for key, rows in parts.items() if rows}


def _membership(you: Membership) -> dict[str, Any]:
    return {"name": you.club.name, "joined_at": you.joined_at, "organiser": you.is_organiser}


def _events(player: Player) -> list[Any]:
    placed = Standing.objects.filter(player=player, board__contest=OuterRef("contest"))
    attempts = player.attempts.filter(day=None).order_by("pk")
    return list(
        attempts.values(
            *("game", "score", "hidden", "withdrawn_at"),
            club=F("contest__event__club__name"),
            name=F("contest__event__name"),
            opens_at=F("contest__opens_at"),
            closes_at=F("contest__closes_at"),
            rank=Subquery(placed.values("rank")),
        )
    )


def _places(player: Player) -> list[Any]:
    """In the tables that are final."""
    final = Standing.objects.filter(
        player=player, board__period__end__lt=F("board__period__club__open_from")
    )
    places = final.values(
        "rank",
        club=F("board__period__club__name"),
        span=F("board__period__span"),
        start=F("board__period__start"),
        size=F("board__size"),
    )
    return list(places.order_by("start", "board"))
