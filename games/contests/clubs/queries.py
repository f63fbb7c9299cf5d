"""Reads clubs, their members, their events and their winners."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.utils import timezone

from games.models import Attempt, Board, Club, Event, Membership, Period, Player, Standing
from games.models.chairs import FORMER_PLAYER
from games.models.players import shown_name

NAMED_WINNERS = 3
MAX_FACES = 10
NAME = ("player__user__username", "player__user__is_active")
"""The columns that `shown_name` takes."""


def memberships_of(player: Player | None) -> QuerySet[Membership]:
    memberships = player.memberships.all() if player else Membership.objects.none()
    return memberships.select_related("club").order_by("joined_at", "pk")


def is_member(player: Player | None, club: Club) -> bool:
    return player is not None and club.memberships.filter(player=player).exists()


def has_left(player_id: int, club: Club) -> bool:
    """Whether a player was a member, and is free to come back."""
    return club.former_members.filter(pk=player_id).exclude(removals__club=club).exists()


def member_ids(club: Club) -> QuerySet[Membership, int]:
    return club.memberships.values_list("player", flat=True)


def by_seniority(club: Club) -> QuerySet[Membership]:
    return club.memberships.select_related("player__user").order_by("joined_at", "pk")


def lately_here(club: Club) -> QuerySet[Membership]:
    """The few members who were on the site last."""
    members = by_seniority(club).filter(player__user__is_active=True)
    return members.order_by("-player__seen_at", "pk")[:MAX_FACES]


def in_line(club: Club) -> QuerySet[Membership]:
    """The members in the order in which the club passes to them. Closed accounts come last."""
    return by_seniority(club).order_by("-player__user__is_active", "joined_at", "pk")


def organiser_of(club: Club) -> Membership | None:
    return by_seniority(club).filter(is_organiser=True).first()


def events_waiting_for(player: Player | None) -> QuerySet[Any]:
    """The open events of a player's clubs that they have not finished, the soonest to close first.

    It is one query. Each has its `club`, and `hand_reached`, which is None until they begin.
    """
    if player is None or player.user_id is None:
        return Event.objects.none()
    now = timezone.now()
    events = Event.objects.filter(
        club__memberships__player=player, closed_at=None, opens_at__lte=now, closes_at__gt=now
    )
    waiting = with_progress(events, player).exclude(is_finished=True)
    return waiting.select_related("club").order_by("closes_at", "pk")


def with_progress(events: QuerySet[Event], player: Player) -> QuerySet[Any]:
    own = Attempt.objects.filter(contest=OuterRef("pk"), player=player)
    return events.annotate(
        hand_reached=Subquery(own.values("game__hand_number")),
        is_finished=Exists(own.exclude(game__finished_at=None)),
    )


def planned_events(club: Club) -> QuerySet[Event]:
    """Open, or still to come."""
    return club.events.filter(closed_at=None, closes_at__gt=timezone.now()).order_by("opens_at")


def closed_events(club: Club) -> QuerySet[Event]:
    return club.events.exclude(closed_at=None).select_related("board").order_by("-closes_at", "pk")


def last_zone(club: Club) -> str | None:
    return club.events.order_by("pk").values_list("zone", flat=True).last()


def final_periods(club: Club, span: str, before: date) -> QuerySet[Period]:
    periods = club.periods.filter(span=span, end__lt=min(before, club.open_from), size__gt=0)
    return periods.defer("scores").order_by("-end")


def winners_of(boards: Iterable[Board]) -> dict[int, list[str]]:
    """By board, for those with a field. Of a large tie only the first few are named."""
    ids = [board.pk for board in boards if board.size]
    top = Standing.objects.filter(board__in=ids, position__lte=NAMED_WINNERS + 1, rank=1)
    names = {board: [FORMER_PLAYER] for board in ids}
    for board, position, *name in top.order_by("position").values_list("board", "position", *NAME):
        # Any position that has been passed over was a deleted account's.
        before = [*names[board], *[FORMER_PLAYER] * position][: position - 1]
        names[board] = [*before, shown_name(*name) if position <= NAMED_WINNERS else "others"]
    return names
