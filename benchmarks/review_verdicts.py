"""Plays out the moves that Review flags, to see whether they lose what it says they do.

Students of several styles play Expert. From each flagged move, and from the move advised, Master
finishes the hand in both seats, with the opponent's real cards and the same shuffles of the stock.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from benchmarks.harness import print_table, with_interval
from benchmarks.review_hands import played
from engine.cli.inputs import whole_number
from engine.coach.hint import ADVISER
from engine.coach.playouts import play_out
from engine.coach.review import REVIEWER, VERSION, Decision, judge
from engine.coach.review.advice import Advice, advice_of
from engine.hand import HandState
from engine.loretta import Level, Opponent
from engine.moves import Kind, Move
from engine.seats import Seat
from engine.view import SeatView

STUDENTS = ("easy", "standard", "baseline", "hasty", "gin-only")
REFEREES = (Opponent(Level.MASTER, 1), Opponent.latest(Level.MASTER))
# Every decision is judged in this share of the hands, to learn how common each kind of advice is.
CENSUS = 0.1
# A student's commonest errors stop being collected at this many for each hand played.
MOST_PER_HAND = 0.1
# By each referee. Advice that is rarely given gets the most, up to the second figure.
FEWEST_SHUFFLES, MOST_SHUFFLES = 3, 20
SHUFFLES_PER_HAND = 1.6


class Flagged(NamedTuple):
    student: str
    advice: Advice
    position: HandState
    decision: Decision
    in_census: bool


class Tried(NamedTuple):
    flagged: Flagged
    found: tuple[float, ...]
    """The loss that each referee found."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=whole_number(100), default=4000, help="for each student")
    parser.add_argument("--seed", default="check", help="the default was never fitted to")
    parser.add_argument("--against", default=Level.EXPERT, help="the students' opponent")
    options = parser.parse_args()
    print(f"Review version {VERSION}")
    report(try_verdicts(options.seed, options.hands, options.against))


def try_verdicts(seed: str, hands: int, against: str = Level.EXPERT) -> list[Tried]:
    cases = [case for student in STUDENTS for case in _flagged(student, against, seed, hands)]
    times = Counter(case.advice for case in cases)
    shuffles = {
        advice: min(max(round(hands * SHUFFLES_PER_HAND / count), FEWEST_SHUFFLES), MOST_SHUFFLES)
        for advice, count in times.items()
    }
    return [_tried(case, shuffles[case.advice], number) for number, case in enumerate(cases)]


def _flagged(student: str, against: str, seed: str, hands: int) -> Iterator[Flagged]:
    times: Counter[Advice] = Counter()
    for number, hand in enumerate(played(student, against, f"{seed} {student}", hands)):
        in_census = number < hands * CENSUS
        enough = {kind for kind in times if times[kind] >= hands * MOST_PER_HAND and not in_census}
        for position, move in zip(hand.positions(), hand.moves, strict=False):
            if position.table.turn is not Seat.FIRST:
                continue
            view = position.view(Seat.FIRST)
            if _may_be_wanted(view, move, enough) and (verdict := judge(view, move)).grade.is_error:
                advice = advice_of(view, move, verdict.best.move)
                if advice not in enough:
                    times[advice] += 1
                    yield Flagged(student, advice, position, verdict, in_census)


def _may_be_wanted(view: SeatView, move: Move, enough: set[Advice]) -> bool:
    """Only spares the work of judging: Hint's move and Master's are never flagged."""
    if move.kind is Kind.DISCARD and Advice.OTHER_CARD in enough:
        cannot_knock = min(view.discard_counts().values()) > view.table.knock_limit
        if cannot_knock or Advice.KNOCK in enough:
            return False
    return move != ADVISER.choose(view) and move != REVIEWER.choose(view)


def _tried(case: Flagged, shuffles: int, number: int) -> Tried:
    view, hands = case.position.view(Seat.FIRST), [case.position.cards[Seat.SECOND]] * shuffles
    move, best, found = case.decision.move, case.decision.best.move, []
    for seed, referee in enumerate(REFEREES, start=number * len(REFEREES)):
        points = play_out(view, (move, best), hands, seed=seed, master=referee, for_the_game=True)
        found.append(fmean(points[best]) - fmean(points[move]))
    return Tried(case, tuple(found))


def report(tried: Sequence[Tried]) -> None:
    census = Counter(one.flagged.advice for one in tried if one.flagged.in_census)
    head = ["Moves", "Loss claimed", "Loss found", *(f"By `{referee}`" for referee in REFEREES)]
    kinds = {kind: [one for one in tried if one.flagged.advice is kind] for kind in Advice}
    print_table(
        ["Advice", "Share", *head],
        ([kind, f"{census[kind] / census.total():.1%}", *_row(kinds[kind])] for kind in Advice),
    )
    students = {name: [one for one in tried if one.flagged.student == name] for name in STUDENTS}
    print_table(["Student", *head], ([name, *_row(students[name])] for name in STUDENTS))
    cells = {
        (kind, name): [one for one in kinds[kind] if one.flagged.student == name]
        for kind in Advice
        for name in STUDENTS
    }
    rows = ([*names, *_row(cell)] for names, cell in cells.items() if cell)
    print_table(["Advice", "Student", *head], rows)


def _row(tried: Sequence[Tried]) -> list[object]:
    if len(tried) < 2:
        return [len(tried)]
    claimed = fmean(one.flagged.decision.loss for one in tried)
    by_referee = zip(*(one.found for one in tried), strict=True)
    found = [[fmean(one.found) for one in tried], *by_referee]
    return [f"{len(tried):,}", f"{claimed:.1f}", *map(with_interval, found)]


if __name__ == "__main__":
    main()
