"""Where two plays of one deal part."""

from typing import NamedTuple

from engine.hand import HandState
from engine.narration import describe_move
from engine.seats import LORETTA, YOU

YOURS = (YOU, LORETTA)
MASTERS = ("Master", LORETTA)


class Fork(NamedTuple):
    step: int
    """The viewer's step just after the first move that differs."""
    yours: str
    masters: str


def find_fork(yours: HandState, masters: HandState) -> Fork | None:
    """None if every move was the same."""
    for step, (own, hers) in enumerate(zip(yours.moves, masters.moves, strict=False), start=1):
        if own != hers:
            return Fork(step, _told(yours, step, YOURS), _told(masters, step, MASTERS))
    return None


def _told(play: HandState, step: int, names: tuple[str, str]) -> str:
    before = HandState.replay(play.deal, play.table.rules, play.moves[: step - 1])
    return describe_move(play.table.history[step - 1], before.stock[0], names)
