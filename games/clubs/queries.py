from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.utils import timezone

from games.clubs.spans import bounds
from games.models import Attempt, Board, Club, Event, Membership, Period, Player, Standing
from games.models.chairs import FORMER_PLAYER
from games.models.clubs import Span

NAMED_WINNERS = 3


class Place(NamedTuple):
    """A row of a board. Members see one another's names, whether or not they are listed."""

    position: int
    rank: int
    player_id: int
    name: str
    is_listed: bool
    score: int
    permille: int
    days: int


def memberships_of(player: Player | None) -> QuerySet[Membership]:
    memberships = player.memberships.all() if player else Membership.objects.none()
    return memberships.select_related("club").order_by("joined_at", "pk")


def is_member(player: Player | None, club: Club) -> bool:
    return player is not None and club.memberships.filter(player=player).exists()


def member_ids(club: Club) -> QuerySet[Membership, int]:
    return club.memberships.values_list("player", flat=True)


def by_seniority(club: Club) -> QuerySet[Membership]:
    return club.memberships.select_related("player__user").order_by("joined_at", "pk")


def organiser_of(club: Club) -> Membership | None:
    return by_seniority(club).filter(is_organiser=True).first()


def events_waiting_for(player: Player | None) -> QuerySet[Event]:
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


def find_period(club: Club, span: Span, on: date) -> Period:
    """An empty, unsaved one where there is none."""
    start, end = bounds(span, on)
    stored = club.periods.filter(span=span, end=end).first()
    return stored or Period(kind=Board.Kind.CLUB, club=club, span=span, start=start, end=end)


def final_periods(club: Club, span: str, before: date) -> QuerySet[Period]:
    periods = club.periods.filter(span=span, end__lt=min(before, club.open_from))
    return periods.defer("scores").order_by("-end")


def places(board: Board, first: int, last: int) -> list[Place]:
    return _places(board, position__range=(first, last))


def place_of(board: Board, player_id: int) -> Place | None:
    return next(iter(_places(board, player=player_id)), None)


def winners_of(boards: Iterable[Board]) -> dict[int, list[str]]:
    """By board, for those with a field. Of a large tie only the first few are named."""
    ids = [board.pk for board in boards if board.size]
    top = Standing.objects.filter(board__in=ids, position__lte=NAMED_WINNERS + 1, rank=1)
    names = defaultdict(list)
    rows = top.order_by("position").values_list("board", "position", "player__user__username")
    for board, position, name in rows:
        names[board].append(name if position <= NAMED_WINNERS else "others")
    return {board: names[board] or [FORMER_PLAYER] for board in ids}


def _places(board: Board, **which: object) -> list[Place]:
    if not board.size:
        return []
    rows = Standing.objects.filter(board=board.pk, **which).order_by("position")
    who = ("player", "player__user__username", "player__listed")
    columns = rows.values_list("position", "rank", *who, "score", "permille", "days")
    return [Place(*row) for row in columns]
