"""A hand with the computer in both seats."""

from engine.hand import HandState
from engine.loretta import Level, Opponent


def as_opponent(level: Level | Opponent) -> Opponent:
    """Gives the version of Loretta that is meant: for a bare level, its latest."""
    return level if isinstance(level, Opponent) else Opponent.latest(level)


def play_out(
    state: HandState,
    levels: tuple[Level | Opponent, Level | Opponent],
    scores: tuple[int, int] = (0, 0),
) -> HandState:
    players = [as_opponent(level) for level in levels]
    while state.result is None:
        seat = state.table.turn
        state = state.play(players[seat].choose(state.view(seat, scores)))
    return state
