"""The clock. A Live turn has a minute, and after that it is lost only if time is called.

A Relaxed turn has a clock only where the site is `referee`. `heartbeat` decides when a call has
run out.
"""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from engine.errors import IllegalError
from engine.seats import Seat
from games.friends.presence import notify_seats
from games.models import Chair, Game
from games.models.game import Pace, Stop
from games.table.leaving import cut_short
from games.table.saving import StaleError, advance

TIME_TO_COME = timedelta(seconds=30)


class Timing(NamedTuple):
    turn: timedelta
    grace: timedelta
    """What a call of time leaves."""
    grace_in_words: str
    rest: timedelta
    """How long the heartbeat may leave a called game's row unwritten."""
    longest_gap: timedelta
    """A shorter break in the heartbeat goes unseen, so a call is given this much on top."""


_SECOND, _MINUTE = timedelta(seconds=1), timedelta(minutes=1)
TIMINGS = {
    Pace.LIVE.value: Timing(_MINUTE, 30 * _SECOND, "30 seconds", timedelta(), 3 * _SECOND),
    Pace.RELAXED.value: Timing(timedelta(days=2), 60 * _MINUTE, "an hour", _MINUTE, 3 * _MINUTE),
}


def has_clock(game: Game) -> bool:
    """Whether its turns are timed. Without a referee that takes Live pace, and both players."""
    both_have_come = all(chair.has_come for chair in game.seats)
    return game.is_refereed or (game.pace == Pace.LIVE and both_have_come)


@transaction.atomic
def come_to_table(chair: Chair) -> None:
    """Records a player's first sight of their cards. The later of the two starts the clock."""
    notify_seats(chair.game)
    Chair.objects.filter(pk=chair.pk).update(has_come=True)
    chair.has_come = True
    if chair.side is Seat.FIRST:
        Game.objects.filter(pk=chair.game_id).update(come_by=None)
    in_a_turn = Game.objects.filter(pk=chair.game_id, pace=Pace.LIVE, turn_began__isnull=False)
    in_a_turn.filter(is_refereed=False).update(turn_began=timezone.now())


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
    """When the turn ends or, once time is called, the game. None with no clock running."""
    if game.finished_at or not (game.turn_began and has_clock(game)):
        return None
    turn, grace, *_ = TIMINGS[game.pace]
    return game.time_called_at + grace if game.time_called_at else game.turn_began + turn


def may_call_time(chair: Chair) -> bool:
    game, due = chair.game, deadline(chair.game)
    is_late = due is not None and due <= timezone.now() and not game.is_refereed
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
    elif game.is_refereed:
        raise IllegalError("In this game the site calls time by itself.")
    elif game.pace != Pace.LIVE:
        raise IllegalError("There is no clock at Relaxed pace.")
    elif not chair.other.has_come:
        raise IllegalError(f"The clock starts when {chair.other.called} comes to the table.")
    elif not has_called_time(chair):
        raise IllegalError(f"Time cannot be called: {chair.other.called} is not over the minute.")
