"""What one response adds to the table without changing the game."""

from dataclasses import dataclass

from django.http import HttpRequest

from engine.moves import Move
from games.models import Game

_KEY = "aside"


@dataclass(frozen=True)
class Aside:
    refusal: str = ""
    knocking: bool = False
    hinted: Move | None = None
    reason: str = ""
    doubted: Move | None = None
    """A knock that passes up gin, and so is asked about before it is made."""


def keep_for_next_page(request: HttpRequest, game: Game, aside: Aside) -> None:
    moves = [move and str(move) for move in (aside.hinted, aside.doubted)]
    request.session[_KEY] = [_position(game), aside.refusal, aside.knocking, aside.reason, *moves]


def kept_aside(request: HttpRequest, game: Game) -> Aside:
    """Shown once, and only at the position that it was made for."""
    match request.session.pop(_KEY, None):
        case [position, refusal, knocking, reason, *texts] if position == _position(game):
            hinted, doubted = (text and Move.parse(text) for text in texts)
            return Aside(refusal, knocking, hinted, reason, doubted)
    return Aside()


def _position(game: Game) -> str:
    return f"{game.pk} {game.revision}"
