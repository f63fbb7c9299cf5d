"""Live pace. A turn has a minute, and after that it is lost only if time is called.

`heartbeat` decides when a call has run out.
"""

from contextlib import suppress
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from engine.errors import IllegalError
from engine.seats import Seat
from games.friends.presence import notify_seats
from games.models import Chair, Game
from games.models.game import Pace, Stop
from games.table.leaving import cut_short
from games.table.saving import StaleError, advance

TURN = timedelta(seconds=60)
GRACE = timedelta(seconds=30)
TIME_TO_COME = timedelta(seconds=30)


def have_both_come(game: Game) -> bool:
    return all(chair.has_come for chair in game.seats)


@transaction.atomic
def come_to_table(chair: Chair) -> None:
    """Records a player's first sight of their cards. The later of the two starts the clock."""
    notify_seats(chair.game)
    Chair.objects.filter(pk=chair.pk).update(has_come=True)
    chair.has_come = True
    if chair.side is Seat.FIRST:
        Game.objects.filter(pk=chair.game_id).update(come_by=None)
    in_a_turn = Game.objects.filter(pk=chair.game_id, pace=Pace.LIVE, turn_began__isnull=False)
    in_a_turn.update(turn_began=timezone.now())


def call_off(game: Game) -> None:
    """Ends, with no result, a game whose seek's owner has not come in time. They sit first."""
    with suppress(StaleError):
        if game.finished_at:
            advance(game, come_by=None)
        else:
            cut_short(game.seats[Seat.FIRST], stopped=Stop.ABSENT, come_by=None)


def call_off_overdue() -> None:
    for game in Game.objects.filter(come_by__lte=timezone.now()):
        call_off(game)


def deadline(game: Game) -> datetime | None:
    """When the turn's minute ends or, once time is called, the game. None with no clock running."""
    if game.pace != Pace.LIVE or game.finished_at or not (game.turn_began and have_both_come(game)):
        return None
    return game.time_called_at + GRACE if game.time_called_at else game.turn_began + TURN


def may_call_time(chair: Chair) -> bool:
    game, due = chair.game, deadline(chair.game)
    is_late = due is not None and due <= timezone.now()
    return is_late and game.awaits != chair.seat and not game.time_called_at


def has_called_time(chair: Chair) -> bool:
    game = chair.game
    return bool(game.time_called_at) and not game.finished_at and game.awaits != chair.seat


def call_time(chair: Chair) -> None:
    game, now = chair.game, timezone.now()
    if may_call_time(chair):
        advance(game, time_called_at=now, served_until=now, caller_seen_at=None)
    elif game.finished_at:
        raise IllegalError("The game is over.")
    elif game.pace != Pace.LIVE:
        raise IllegalError("There is no clock at Relaxed pace.")
    elif not chair.other.has_come:
        raise IllegalError(f"The clock starts when {chair.other.called} comes to the table.")
    elif not has_called_time(chair):
        raise IllegalError(f"Time cannot be called: {chair.other.called} is not over the minute.")
