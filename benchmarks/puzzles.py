"""Plays out a sample of the shipped puzzles, on a seed that neither chose nor confirmed them."""

import argparse
from random import Random
from statistics import fmean
from typing import NamedTuple

from benchmarks.harness import print_table, with_interval
from engine.cards import Cards
from engine.cli.inputs import whole_number
from engine.coach.playouts import play_out
from engine.puzzles import Puzzle, Theme, shipped
from engine.puzzles.proof import MIN_LOSS, REFEREE, Loss, Trial
from engine.record import parse_record
from engine.rules import HAND_SIZE
from engine.seats import Seat

SHUFFLES = 12


class Checked(NamedTuple):
    claimed: float
    lure: Loss
    rival: Loss
    """Of the best move that is not an answer."""
    with_any_hand: float
    """The lure's loss if every hand that she could hold is as likely as any other."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=whole_number(2), default=30, help="puzzles of each theme")
    parser.add_argument("--playouts", type=whole_number(2), default=400)
    parser.add_argument("--seed", default="check")
    options = parser.parse_args()
    random, checked = Random(options.seed), {}
    for theme in Theme:
        puzzles = [puzzle for puzzle in shipped().values() if puzzle.theme is theme]
        sample = random.sample(puzzles, min(options.each, len(puzzles)))
        checked[theme.label] = [_check(one, options.playouts, options.seed) for one in sample]
    checked["All"] = [one for group in checked.values() for one in group]
    head = ["Theme", "Puzzles", "Loss shown", "Loss found", "3 or more", "Surely under 3"]
    head += ["Best wrong move ahead", "Any hand: loss", "Any hand: 3 or more"]
    print_table(head, ([name, *_row(group)] for name, group in checked.items()))
    print_real_hands()


def print_real_hands() -> None:
    """One hand says little of a puzzle, but over them all it checks the belief."""
    losses: dict[Theme, list[float]] = {theme: [] for theme in Theme}
    for puzzle in shipped().values():
        hers = parse_record(puzzle.record).cards[Seat.SECOND]
        losses[puzzle.theme].append(_loss_against(puzzle, [hers] * SHUFFLES))
    rows = ([theme.label, with_interval(found)] for theme, found in losses.items())
    print_table(["Theme", "Her real hand: loss"], rows)


def _check(puzzle: Puzzle, playouts: int, seed: str) -> Checked:
    best, name = puzzle.answers[0], f"{seed} {puzzle.number}"
    rival = next(move for move in puzzle.worths if move not in puzzle.answers)
    trial = Trial(puzzle.view, name)
    trial.play(dict.fromkeys([best, puzzle.lure, rival]), playouts)
    return Checked(
        puzzle.lure_loss,
        trial.loss(puzzle.lure, best),
        trial.loss(rival, best),
        _loss_with_any_hand(puzzle, playouts, Random(name)),
    )


def _loss_with_any_hand(puzzle: Puzzle, playouts: int, random: Random) -> float:
    known, unseen = puzzle.view.opponent_known, list(puzzle.view.unseen)
    hidden = HAND_SIZE - len(known)
    hands = [known | Cards.of(random.sample(unseen, hidden)) for _ in range(playouts // 2)]
    return _loss_against(puzzle, hands)


def _loss_against(puzzle: Puzzle, hands: list[Cards]) -> float:
    view, best = puzzle.view, puzzle.answers[0]
    points = play_out(view, (best, puzzle.lure), hands, seed=puzzle.number, master=REFEREE)
    return fmean(points[best]) - fmean(points[puzzle.lure])


def _row(group: list[Checked]) -> list[object]:
    return [
        len(group),
        f"{fmean(one.claimed for one in group):.1f}",
        with_interval([one.lure.points for one in group]),
        sum(one.lure.points >= MIN_LOSS for one in group),
        sum(one.lure.at_most < MIN_LOSS for one in group),
        sum(one.rival.points < 0 for one in group),
        f"{fmean(one.with_any_hand for one in group):.1f}",
        sum(one.with_any_hand >= MIN_LOSS for one in group),
    ]


if __name__ == "__main__":
    main()
