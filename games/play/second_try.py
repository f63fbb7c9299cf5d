"""A second try is practice that begins at one decision of a hand. Its title says which."""

import re

from games.models import Game

_TITLE = "Second try from move {}"


def title_from(step: int) -> str:
    return _TITLE.format(step + 1)


def first_step(game: Game) -> int:
    """How many moves had been made when the player took over. Undo goes back no further."""
    named = re.fullmatch(_TITLE.format(r"(\d+)"), game.title)
    return int(named[1]) - 1 if named else 0
