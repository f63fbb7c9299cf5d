"""Tells a request that was sent again from one that came too late.

Both name an old revision, and neither is acted on. Only the second needs a notice, since the first
did what the player asked. The form's `seen` field says which position it was drawn for.
"""

import re

from django.http import QueryDict

from engine.moves import PublicMove
from engine.seats import Seat
from games.table.pov import HandPov

_SEEN = re.compile(r"([0-9]{1,4}):([0-9]{1,4})")


def is_resent(pov: HandPov, data: QueryDict) -> bool:
    """Whether what a stale form asks for is done, and is the last thing that this seat did."""
    if not (seen := _SEEN.fullmatch(data.get("seen", ""))):
        return False
    hands_on, step = pov.hand.number - int(seen[1]), int(seen[2])
    history, action = pov.state.table.history, data.get("do")
    if action == "resign":
        return pov.game.was_cut_short
    if hands_on:
        return hands_on == 1 and action == "continue" and not _moves_by(pov.seat, history)
    if "move" in data:
        return _moves_by(pov.seat, history[step:]) == [data["move"]]
    if action == "undo":
        return len(history) < step
    # Lay off, the final score and some steps of the first lesson move no card.
    return len(history) == step and (action in ("continue", "count") or "tap" in data)


def _moves_by(seat: Seat, events: tuple[PublicMove, ...]) -> list[str]:
    return [str(event.move) for event in events if event.seat is seat]
