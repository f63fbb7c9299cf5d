"""Refuses the help that a game's mode does not allow."""

from engine.errors import IllegalError
from games.models import Game
from games.models.modes import Aid


def check_allowed(game: Game, aid: Aid, called: str = "") -> None:
    if aid not in game.aids:
        raise IllegalError(f"{called or aid.title()} is closed {game.mode.why_closed}.")


def check_not_contest(game: Game, aid: str) -> None:
    """For any way of going back over a finished hand. `aid` is what the player knows it as."""
    check_allowed(game, Aid.REVIEW, aid)
