"""Who can be seated in the arena, by name."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial

from engine.errors import UnreadableError, quoted
from engine.lab import baseline
from engine.lab.outsider import Outsider
from engine.lab.protocol import Player
from engine.loretta import Level, choose
from engine.moves import Kind, Move, discard, knock
from engine.table import Phase
from engine.view import SeatView

COMMAND = "cmd:"


def gin_only(view: SeatView) -> Move:
    """Expert's cards, but no knock short of gin."""
    move = choose(Level.EXPERT, view)
    if move.kind is Kind.KNOCK and move.card and view.discard_counts()[move.card]:
        return discard(move.card)
    return move


def hasty(view: SeatView) -> Move:
    """Expert's cards, and a knock as soon as one is legal."""
    move = choose(Level.EXPERT, view)
    if view.table.phase is Phase.DISCARD and move.kind is Kind.DISCARD:
        counts = view.discard_counts()
        card = min(counts, key=counts.__getitem__)
        if counts[card] <= view.table.knock_limit:
            return knock(card)
    return move


BUILT_IN: dict[str, Player] = {
    **{level.value: partial(choose, level) for level in Level},
    "baseline": baseline.choose,
    "gin-only": gin_only,
    "hasty": hasty,
}


def check_name(name: str) -> None:
    if name not in BUILT_IN and not (name.startswith(COMMAND) and name[len(COMMAND) :].strip()):
        names = ", ".join(BUILT_IN)
        raise UnreadableError(f"{quoted(name)} is not a player. Choose {names} or cmd:COMMAND.")


@contextmanager
def seated(name: str, patience: float) -> Iterator[Player]:
    if name in BUILT_IN:
        yield BUILT_IN[name]
    else:
        with closing(Outsider(name.removeprefix(COMMAND), patience)) as outsider:
            yield outsider
