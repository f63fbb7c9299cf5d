"""Playouts that choose a puzzle's answers, and fresh ones that confirm its lure."""

from collections.abc import Iterable
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from engine.coach.playouts import likely_hands, play_out
from engine.loretta import Level, Opponent
from engine.loretta.kernels.turns import LONGEST_HAND
from engine.moves import Move
from engine.view import SeatView

REFEREE = Opponent(Level.MASTER, 2)
SECOND_REFEREE = Opponent(Level.MASTER, 1)
"""Confirms, so that no puzzle rests on a quirk of one network."""
MIN_LOSS = 3.0
"""What a lure must lose."""
SURE = 2.0
"""In standard errors."""

# Choosing compares close moves, so it stops each playout early, which makes it far steadier.
CHOOSING_TURNS, CHOOSING_BATCH, CHOOSING_ROUNDS = 4, 32, 4
CONFIRMING_BATCH, CONFIRMING_ROUNDS = 48, range(2, 9)
MAX_PLAYOUTS = CONFIRMING_BATCH * CONFIRMING_ROUNDS[-1]
# A move that loses less than this is right, however sure the playouts are that it loses.
AS_GOOD = 2.0
MAX_ANSWERS = 3


class Loss(NamedTuple):
    points: float
    error: float
    """The standard error."""

    @property
    def at_least(self) -> float:
        return self.points - SURE * self.error

    @property
    def at_most(self) -> float:
        return self.points + SURE * self.error

    @property
    def is_wrong(self) -> bool:
        return self.points >= AS_GOOD and self.at_least > AS_GOOD / 2


class Trial:
    """A growing set of playouts. Moves tried together meet the same hands and the same stocks."""

    def __init__(
        self, view: SeatView, seed: str, *, turns: int = LONGEST_HAND, master: Opponent = REFEREE
    ) -> None:
        self._view, self._random, self._turns, self._master = view, Random(seed), turns, master
        self.points: dict[Move, list[float]] = {}

    def play(self, moves: Iterable[Move], count: int) -> None:
        """Adds playouts of these moves. One left out must stay out, or they would not pair."""
        view, master = self._view, self._master
        hands = likely_hands(view, count, seed=self._seed(), master=REFEREE)
        batch = play_out(view, moves, hands, seed=self._seed(), master=master, turns=self._turns)
        for move, points in batch.items():
            self.points.setdefault(move, []).extend(points)

    def worth(self, move: Move) -> float:
        return fmean(self.points[move])

    def loss(self, move: Move, best: Move) -> Loss:
        gaps = [a - b for a, b in zip(self.points[best], self.points[move], strict=False)]
        mean = fmean(gaps)
        return Loss(mean, sqrt(fmean((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1)))

    def _seed(self) -> int:
        return int(self._random.random() * 2**53)


def choose(view: SeatView, moves: list[Move], lure: Move, seed: str) -> dict[Move, Loss] | None:
    """Each move's loss, the least first; or None if they do not make a fair puzzle."""
    trial, in_doubt = Trial(view, f"{seed} choose", turns=CHOOSING_TURNS), moves
    for _ in range(CHOOSING_ROUNDS):
        trial.play(in_doubt, CHOOSING_BATCH)
        best = max(in_doubt, key=trial.worth)
        losses = {move: trial.loss(move, best) for move in moves}
        if losses[lure].points + losses[lure].error < MIN_LOSS + 1:
            return None
        in_doubt = [move for move in in_doubt if losses[move].at_least < AS_GOOD]
        if all(losses[move].at_most < AS_GOOD for move in in_doubt):
            break
    in_order = dict(sorted(losses.items(), key=lambda item: item[1].points))
    return in_order if _is_fair(in_order, lure) else None


def _is_fair(losses: dict[Move, Loss], lure: Move) -> bool:
    """Whether few moves are right, none for want of evidence, and all well ahead of the lure."""
    right = [loss.points for loss in losses.values() if not loss.is_wrong]
    ceiling = min(MIN_LOSS, losses[lure].points - MIN_LOSS)
    return len(right) <= MAX_ANSWERS and min(right) == 0 and max(right) < ceiling


def set_against(view: SeatView, best: Move, rivals: list[Move], seed: str) -> dict[Move, Loss]:
    """Plays each rival until it is seen to be wrong, or as long as a lure would be."""
    trial = Trial(view, f"{seed} rivals", turns=CHOOSING_TURNS)
    losses: dict[Move, Loss] = {}
    while rivals and len(trial.points.get(best, ())) < MAX_PLAYOUTS:
        trial.play([best, *rivals], CHOOSING_BATCH)
        losses |= {move: trial.loss(move, best) for move in rivals}
        rivals = [move for move in rivals if not losses[move].is_wrong]
    return losses


def confirm(view: SeatView, best: Move, lure: Move, seed: str) -> Trial | None:
    """Plays both to the end of the hand until the lure is sure to lose enough, or unlikely to."""
    trial = Trial(view, f"{seed} confirm", master=SECOND_REFEREE)
    for batches in range(1, CONFIRMING_ROUNDS.stop):
        trial.play((best, lure), CONFIRMING_BATCH)
        loss = trial.loss(lure, best)
        if batches in CONFIRMING_ROUNDS and loss.at_least >= MIN_LOSS:
            return trial
        final_error = loss.error * sqrt(batches / CONFIRMING_ROUNDS[-1])
        if loss.points + loss.error / 2 < MIN_LOSS + SURE * final_error:
            break
    return None
