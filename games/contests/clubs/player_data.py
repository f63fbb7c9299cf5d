"""A player's clubs, and their results there. A guest has none to merge."""

from typing import Any

from django.db.models import F, OuterRef, Subquery

from games.contests.clubs import queries
from games.contests.clubs.members import leave_clubs
from games.contests.services import refresh_field
from games.models import (
    BoardKind,
    Club,
    Event,
    Membership,
    Period,
    Player,
    Removal,
    Standing,
)
from games.support.player_data import PlayerData, register, without_empty


@register
class Clubs(PlayerData):
    models = (Club, Membership, Period, Removal)

    def export(self, player: Player) -> dict[str, Any]:
        """Gives nothing of any other member."""
        parts = {
            "clubs": [_membership(one) for one in queries.memberships_of(player)],
            "removed_from": list(player.removals.values("removed_at", name=F("club__name"))),
            "former_clubs": list(player.former_clubs.order_by("name").values("name")),
            "events": _events(player),
            "club_places": _places(player),
        }
        return without_empty(parts)

    def wind_down(self, player: Player) -> None:
        leave_clubs(player)

    def before_delete(self, player: Player) -> None:
        leave_clubs(player)


def _membership(you: Membership) -> dict[str, Any]:
    member = {"name": you.club.name, "joined_at": you.joined_at, "organiser": you.is_organiser}
    return member | without_empty({"deputy": you.is_deputy})


def _events(player: Player) -> list[Any]:
    for event in Event.objects.filter(attempts__player=player, closed_at=None):
        refresh_field(event)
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
    """The player's places in the standings that are final."""
    final = Standing.objects.filter(player=player, board__kind=BoardKind.CLUB, board__is_final=True)
    places = final.values(
        "rank",
        club=F("board__period__club__name"),
        span=F("board__period__span"),
        start=F("board__period__start"),
        size=F("board__size"),
    )
    return list(places.order_by("start", "board"))
