"""Live pace. A turn has a minute, and after that it is lost only if time is called."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.utils import timezone

from engine.errors import IllegalError
from games.models import Chair, Game
from games.models.game import Pace, Stop
from games.news import outages
from games.play.leaving import forfeit
from games.play.saving import StaleError, advance

TURN = timedelta(seconds=60)
GRACE = timedelta(seconds=30)


def deadline(game: Game) -> datetime | None:
    """When the turn's minute ends or, once time is called, the game. None with no clock running."""
    if game.pace != Pace.LIVE or game.finished_at or game.turn_began is None:
        return None
    return game.time_called_at + GRACE if game.time_called_at else game.turn_began + TURN


def may_call_time(chair: Chair) -> bool:
    game, due = chair.game, deadline(chair.game)
    is_late = due is not None and due <= timezone.now()
    return is_late and game.awaits != chair.seat and not game.time_called_at


def call_time(chair: Chair) -> None:
    game = chair.game
    if may_call_time(chair):
        advance(game, time_called_at=timezone.now())
    elif game.finished_at:
        raise IllegalError("The game is over.")
    elif game.pace != Pace.LIVE:
        raise IllegalError("There is no clock at Relaxed pace.")
    elif game.awaits == chair.seat or not game.time_called_at:
        raise IllegalError(f"Time cannot be called: {chair.other.called} is not over the minute.")


def has_run_out(game: Game) -> bool:
    due = deadline(game)
    return game.time_called_at is not None and due is not None and due <= timezone.now()


def settle(game: Game) -> None:
    """Ends a game whose time has run out. If a move gets in first, the game goes on."""
    assert game.time_called_at is not None
    assert game.awaits is not None
    back_at = outages.last_since(game.time_called_at)
    with suppress(StaleError):
        if back_at and timezone.now() < back_at + GRACE:
            advance(game, time_called_at=back_at)
        else:
            forfeit(game.seats[game.awaits], stopped=Stop.TIME)


def settle_all() -> None:
    """For the games that neither player has looked at since."""
    called = Game.objects.filter(finished_at=None, time_called_at__lte=timezone.now() - GRACE)
    for game in filter(has_run_out, called):
        settle(game)
