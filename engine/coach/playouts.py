"""What a move brings when Master finishes the hand in both seats. Importing this loads numba.

    hands = likely_hands(view, 200)
    points = play_out(view, view.legal_moves(), hands)

The work is fixed and the dice are our own, so a call gives the same answer on every machine.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from engine.cards import Cards
from engine.coach.kernels.guessing import GUESS, begin_guess, wander
from engine.coach.kernels.playout import redeal, try_move
from engine.errors import IllegalError
from engine.loretta import Level, Opponent
from engine.loretta.evaluator import CODES, recall
from engine.loretta.kernels.compiler import blank
from engine.loretta.kernels.settling import knock_points
from engine.loretta.kernels.turns import BOUT, LONGEST_HAND
from engine.loretta.kernels.values import survey
from engine.moves import BIG_GIN, Move
from engine.rules import BIG_GIN_BONUS, GIN_BONUS, HAND_SIZE
from engine.table import Phase
from engine.view import SeatView

MASTER = Opponent(Level.MASTER, 2)
_NUDGES_TO_SETTLE = 3000
_NUDGES_PER_HAND = 40


def likely_hands(
    view: SeatView, count: int, *, seed: int = 0, master: Opponent = MASTER
) -> list[Cards]:
    """Hands that the opponent might hold, each about as often as Master thinks it likely."""
    guess, player = blank(GUESS), _seated(view, master.evaluator(), for_the_game=False)["leader"]
    player["dice"] = _dice(Random(seed))
    begin_guess(guess, player)
    wander(guess, player, _NUDGES_TO_SETTLE)
    return [Cards(wander(guess, player, _NUDGES_PER_HAND)) for _ in range(count)]


def play_out(
    view: SeatView,
    moves: Iterable[Move],
    hands: Sequence[Cards],
    *,
    seed: int = 0,
    master: Opponent = MASTER,
    for_the_game: bool = False,
    turns: int = LONGEST_HAND,
) -> dict[Move, list[float]]:
    """Each move's points, doubling included, against each of the opponent's possible `hands`.

    Each hand gets a shuffle of the stock, which all the moves share. Master never searches here,
    and plays for points unless told to play `for_the_game`. After `turns` discards, counting both
    seats', the evaluator's value stands in for the rest of the hand: quicker and far steadier.
    """
    tried, weights, random = list(moves), master.evaluator(), Random(seed)
    _check(view, tried, hands)
    start = _seated(view, weights, for_the_game=for_the_game)
    points: dict[Move, list[float]] = {move: [] for move in tried}
    for theirs in hands:
        redeal(start, theirs.mask, _dice(random))
        for move, results in points.items():
            if move.kind in CODES:
                result = try_move(weights, start.copy(), CODES[move.kind] | (move.card or 0), turns)
            else:
                result = _showdown(view, move, theirs)
            results.append(result * view.table.multiplier)
    return points


def _check(view: SeatView, moves: list[Move], hands: Sequence[Cards]) -> None:
    """Refuses what could not be played. A kernel would read beyond its arrays."""
    if not set(moves) <= set(view.legal_moves()):
        raise IllegalError("Only a legal move can be played out.")
    known, unseen = view.opponent_known, view.unseen
    if any(len(hand) != HAND_SIZE or hand - unseen != known for hand in hands):
        raise IllegalError("The opponent cannot hold those cards.")


def _seated(view: SeatView, weights: Any, *, for_the_game: bool) -> Any:
    bout, table = blank(BOUT), view.table
    opposite = replace(
        view, seat=view.seat.other, score=view.opponent_score, opponent_score=view.score
    )
    for player, seen in ((bout["leader"], view), (bout["dealer"], opposite)):
        player["evaluates"] = True
        recall(player["mind"]["position"], seen, for_the_game=for_the_game)
    bout["drawn"], bout["pile_draws"] = table.phase is Phase.DISCARD, table.pile_draws
    bout["big_gin"] = table.rules.big_gin
    survey(weights, bout["leader"]["mind"])
    return bout


def _showdown(view: SeatView, move: Move, theirs: Cards) -> float:
    kept = view.cards.minus(move.card) if move.card else view.cards
    return knock_points(kept.mask, theirs.mask) + (BIG_GIN_BONUS - GIN_BONUS) * (move == BIG_GIN)


def _dice(random: Random) -> int:
    """Draws a kernel's seed, by the one method whose numbers Python will never change."""
    return int(random.random() * 2**53)
