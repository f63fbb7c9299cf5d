"""A hand with the computer in both seats."""

from engine.hand import Hand as HandState
from engine.loretta import Level, choose


def play_out(
    state: HandState, levels: tuple[Level, Level], scores: tuple[int, int] = (0, 0)
) -> HandState:
    while state.result is None:
        seat = state.table.turn
        state = state.play(choose(levels[seat], state.view(seat, scores)))
    return state
