"""Who can be seated in the arena, by name."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from engine.errors import UnreadableError, quoted
from engine.lab import baseline
from engine.lab.outsider import Outsider
from engine.lab.protocol import Player
from engine.loretta import Level, Opponent
from engine.moves import Kind, Move, discard, knock
from engine.table import Phase
from engine.view import SeatView

COMMAND = "cmd:"
# A yardstick must not change, so those that play Expert's cards name her version.
_EXPERT = Opponent(Level.EXPERT, 1)


def gin_only(view: SeatView) -> Move:
    """Expert's cards, but no knock short of gin."""
    move = _EXPERT.choose(view)
    if move.kind is Kind.KNOCK and move.card and view.discard_counts()[move.card]:
        return discard(move.card)
    return move


def hasty(view: SeatView) -> Move:
    """Expert's cards, and a knock as soon as one is legal."""
    move = _EXPERT.choose(view)
    if view.table.phase is Phase.DISCARD and move.kind is Kind.DISCARD:
        counts = view.discard_counts()
        card = min(counts, key=counts.__getitem__)
        if counts[card] <= view.table.knock_limit:
            return knock(card)
    return move


BUILT_IN: dict[str, Player] = {
    **{level.value: Opponent.latest(level).choose for level in Level},
    **{str(opponent): opponent.choose for opponent in Opponent.every()},
    "baseline": baseline.choose,
    "gin-only": gin_only,
    "hasty": hasty,
}


def check_name(name: str) -> None:
    if name.partition("@")[0] in list(Level):
        Opponent.parse(name)
    elif name not in BUILT_IN and not (name.startswith(COMMAND) and name[len(COMMAND) :].strip()):
        names = ", ".join(known for known in BUILT_IN if "@" not in known)
        raise UnreadableError(f"{quoted(name)} is not a player. Choose {names} or cmd:COMMAND.")


@contextmanager
def seated(name: str, timeout: float) -> Iterator[Player]:
    if name in BUILT_IN:
        yield BUILT_IN[name]
    else:
        with closing(Outsider(name.removeprefix(COMMAND), timeout)) as outsider:
            yield outsider
