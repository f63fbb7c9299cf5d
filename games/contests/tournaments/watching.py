"""A table as a watcher sees it. Until the hand is over, it is drawn from the public Table alone."""

from engine.rules import HAND_SIZE
from engine.seats import Seat
from engine.showdown import Outcome
from engine.table import Phase, Table
from games.models import Game
from games.table import sql
from games.table.live import opponents_last_move
from games.table.pov import state_after
from games.table.summary import Names, summary


def watched_table(game: Game) -> dict[str, object]:
    """Gives the template's context for a game's latest hand."""
    hand, moves = sql.find_hand_and_moves(game, game.hand_number)
    state, (first, second) = state_after(hand, moves), map(str, game.seats)
    is_gin = state.result is not None and state.result.outcome is Outcome.GIN
    return {
        "game": game,
        "table": state.table,
        "last_move": _last_move(state.table, (first, second), is_gin=is_gin),
        "sides": [_side(game, state.table, seat) for seat in Seat],
        "summary": state.result and summary(state, Seat.FIRST, (first, second)),
    }


def _side(game: Game, table: Table, seat: Seat) -> dict[str, object]:
    is_to_move = table.turn is seat and table.phase is not Phase.OVER and not game.finished_at
    return {
        "chair": game.seats[seat],
        "points": game.score.points[seat],
        "card_count": HAND_SIZE + (table.phase is Phase.DISCARD and table.turn is seat),
        "pickups": table.pickups(seat),
        "is_to_move": is_to_move,
    }


def _last_move(table: Table, names: Names, *, is_gin: bool) -> str:
    """Tells it as the mover's opponent was told."""
    mover = table.history[-1].seat if table.history else table.dealer
    return opponents_last_move(table, mover.other, names[mover], is_gin=is_gin)
