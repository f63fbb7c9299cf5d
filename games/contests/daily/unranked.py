"""Why a game on a day's cards has no rank, or will get none. daily/unranked.html words it."""

from enum import StrEnum

from games.models import Game
from games.table.game_kind import kind_of


class Unranked(StrEnum):
    PRACTICE = "practice"
    SECOND = "second"
    """Played as a guest by someone whose account had its own attempt."""
    HIDDEN = "hidden"
    GUEST = "guest"
    """There is still time to sign up."""
    STAYED_A_GUEST = "stayed-a-guest"
    LATE = "late"


def why_unranked(game: Game) -> Unranked | None:
    """None for a game that is ranked, or will be if it is finished in time."""
    if not kind_of(game).is_ranked:
        return Unranked.PRACTICE
    attempt = getattr(game, "attempt", None)
    if attempt is None:
        return Unranked.SECOND
    if attempt.hidden:
        return Unranked.HIDDEN
    if attempt.ranked:
        return None
    if game.is_secret:
        return Unranked.GUEST if game.solo.is_guest else None
    return Unranked.LATE if attempt.score is None else Unranked.STAYED_A_GUEST
