"""An event is a contest for one club. This is who may set, change and enter one, and when."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from engine.errors import IllegalError
from engine.loretta import Level
from games.contests import services as contests
from games.contests.clubs import queries
from games.contests.clubs.access import as_member, as_organiser
from games.models import Attempt, Club, Event, Game, Membership, Player, Topic
from games.people.notices import sending
from games.support import limits, redis_link

CLUB_EVENT = "contest"
MAX_PLANNED_EVENTS = 10
HAS_CLOSED = "This event has closed, and stays as it was."
# Any later, and a page could show the cards before a change that prolongs the event is stored.
_LAST_MOMENT = timedelta(seconds=5)
_TITLE_LENGTH = Game._meta.get_field("title").max_length


@dataclass(frozen=True)
class Plan:
    name: str
    hands: int
    level: Level
    opens_at: datetime
    closes_at: datetime
    zone: str

    def columns(self) -> dict[str, Any]:
        """Gives the event's columns, with new cards each time."""
        hours = {"opens_at": self.opens_at, "closes_at": self.closes_at, "zone": self.zone}
        cards = contests.secret_cards(self.hands, self.level)
        return {"name": self.name, "par": None, **hours, **cards}


def announce(you: Membership, plan: Plan) -> Event:
    with as_organiser(you) as club:
        if queries.planned_events(club).count() >= MAX_PLANNED_EVENTS:
            raise IllegalError(
                f"A club can have {MAX_PLANNED_EVENTS} events open or to come. "
                "Wait for one to close, or cancel one."
            )
        return _store(you, Event(club=club, **plan.columns()))


def replan(you: Membership, event: Event, plan: Plan) -> None:
    with as_organiser(you):
        _check_not_begun(event, "only its name and closing time can be changed")
        for name, value in plan.columns().items():
            setattr(event, name, value)
        _store(you, event)


def amend(you: Membership, event: Event, name: str, closes_at: datetime, zone: str) -> None:
    """Changes what still can be, once somebody has seen a card."""
    with as_organiser(you):
        _check_not_over(event, within=_LAST_MOMENT)
        event.name, event.zone = name, zone
        event.save(update_fields=["name", "zone"])
        contests.move_close(event, closes_at)
    retitle_games(Event.objects.filter(pk=event.pk))


def retitle_games(events: QuerySet[Event]) -> None:
    """Brings the games' titles up to date, an event at a time so that no move waits long."""
    for event in events.select_related("club"):
        title = _game_title(event, event.club)
        Game.objects.filter(attempt__contest=event.pk).exclude(title=title).update(title=title)


def close_now(you: Membership, event: Event) -> None:
    with as_organiser(you):
        _check_not_over(event)
        if not event.is_open:
            raise IllegalError("This event has yet to open. It can be cancelled instead.")
        contests.move_close(event, timezone.now())
        withdraw_notices(queries.member_ids(event.club), [event])


def cancel(you: Membership, event: Event) -> None:
    with as_organiser(you):
        _check_not_begun(event, "it can be closed early but not cancelled")
        withdraw_notices(queries.member_ids(event.club), [event])
        event.delete()


def enter(you: Membership, event: Event) -> Game:
    with as_member(you) as club:
        _read_afresh(event)
        withdraw_notices([you.player_id], [event])
        return contests.enter(you.player, event, _game_title(event, club), CLUB_EVENT).game


def leave_to_players(club: Club) -> None:
    """Closes the events that have been played, and parts them from a club that is closing.

    Each stays as a nameless contest, which holds its players' ranks and par.
    """
    for event in club.events.filter(attempts__isnull=False).distinct():
        if not event.is_over:
            contests.move_close(event, timezone.now())
        contests.close(event)
        event.delete(keep_parents=True)


def prepare_results(you: Membership, event: Event) -> None:
    """Sees to an event's scores, par, close and board, before a page shows them."""
    if event.closed_at is None:
        contests.record_scores(event.attempts.filter(player=you.player_id))
        contests.close(event)
    if event.par is None and event.attempts.exclude(score=None).exists():
        contests.settle_par(event)
    contests.refresh_field(event)


def withdraw(player: Player, club: Club) -> None:
    """Takes a player out of the open events. The game stays theirs, so they get no second."""
    _open_attempts(player, club).update(withdrawn_at=timezone.now())


def reinstate(player: Player, club: Club) -> None:
    _open_attempts(player, club).update(withdrawn_at=None)


def announce_open(events: QuerySet[Event]) -> None:
    """Tells a club's members of each event that has opened, once. Its organiser knows."""
    now = timezone.now()
    for event in events.filter(is_announced=False, opens_at__lte=now, closes_at__gt=now):
        members = queries.member_ids(event.club).filter(is_organiser=False)
        to_play = members.exclude(player__in=event.attempts.values("player"))
        text, address = f"{event} is open at {event.club}", event.get_absolute_url()
        with transaction.atomic():
            if Event.objects.filter(pk=event.pk, is_announced=False).update(is_announced=True):
                sending.notify(
                    to_play, Topic.EVENT, _subject(event), text, address, until=event.closes_at
                )


def withdraw_notices(players: Iterable[int], events: Iterable[Event]) -> None:
    for event in events:
        sending.withdraw(players, _subject(event))


def _subject(event: Event) -> str:
    return f"event-{event.pk}"


def _game_title(event: Event, club: Club) -> str:
    return f"{event}, {club}"[:_TITLE_LENGTH]


def _open_attempts(player: Player, club: Club) -> QuerySet[Attempt]:
    return player.attempts.filter(contest__in=queries.planned_events(club).values("pk"))


def _store(you: Membership, event: Event) -> Event:
    limits.EVENTS.spend(you.player_id)
    event.is_announced = False
    event.save()
    withdraw_notices(queries.member_ids(event.club), [event])
    announce_open(Event.objects.filter(pk=event.pk))
    transaction.on_commit(lambda: redis_link.enqueue("prepare_events"))
    return event


def _read_afresh(event: Event) -> None:
    try:
        event.refresh_from_db()
    except Event.DoesNotExist:
        raise IllegalError("This event has been cancelled.") from None


def _check_not_over(event: Event, within: timedelta = timedelta()) -> None:
    _read_afresh(event)
    if event.closes_at <= timezone.now() + within:
        raise IllegalError(HAS_CLOSED)


def _check_not_begun(event: Event, consequence: str) -> None:
    _check_not_over(event)
    if event.attempts.exists():
        raise IllegalError(f"A member has begun this event, so {consequence}.")
