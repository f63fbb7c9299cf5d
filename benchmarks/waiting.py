"""How well the exceptions to the waiting rule hold, on the puzzles and on fresh positions."""

import argparse
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from benchmarks.harness import print_table, with_interval
from benchmarks.review_hands import played
from engine.cli.inputs import whole_number
from engine.coach.review import REVIEWER
from engine.coach.waiting import KnockSign, knock_sign
from engine.loretta.conduct import worth_waiting
from engine.loretta.evaluator import move_values
from engine.moves import Kind, Move
from engine.puzzles import Theme, shipped
from engine.puzzles.proof import Trial
from engine.puzzles.tempted import TEMPTED
from engine.seats import Seat
from engine.table import Phase
from engine.view import SeatView

PLAYOUTS, TURNS = 96, 6
CLEARLY = 3.0


class Fresh(NamedTuple):
    sign: KnockSign | None
    lead: float
    """Of the best knock over the best way to wait."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=whole_number(100), default=900)
    parser.add_argument("--seed", default="check")
    options = parser.parse_args()
    knocks, waits = signs_in_puzzles(Kind.KNOCK), signs_in_puzzles(Kind.DISCARD)
    fresh = list(islice(_fresh(options.seed), options.positions))
    groups: dict[str, list[KnockSign | None]] = {sign: [sign] for sign in KnockSign}
    groups |= {"Any of them": [*KnockSign], "None": [None]}
    rows = []
    for name, signs in groups.items():
        leads = [one.lead for one in fresh if one.sign in signs]
        in_puzzles = [sum(sign in signs for sign in found) for found in (knocks, waits)]
        clear = sum(lead >= CLEARLY for lead in leads), sum(lead <= -CLEARLY for lead in leads)
        rows.append([name, *in_puzzles, len(leads), with_interval(leads), *clear])
    head = ["Sign", "Puzzles: knock", "Puzzles: wait", "Fresh positions", "The knock's lead"]
    print_table([*head, "Knock by 3 or more", "Wait by 3 or more"], rows)


def signs_in_puzzles(answer: Kind) -> list[KnockSign | None]:
    """For each "Knock or wait" puzzle with this kind of answer in which Standard waits."""
    signs = []
    for puzzle in shipped().values():
        if puzzle.theme is Theme.KNOCK and puzzle.answers[0].kind is answer:
            kind, card = TEMPTED["standard"](puzzle.view)
            if kind is Kind.DISCARD and card:
                signs.append(knock_sign(puzzle.view, card))
    return signs


def _fresh(seed: str) -> Iterator[Fresh]:
    """Where the rule tells Expert to wait against Master."""
    for number, hand in enumerate(played("expert@1", "master@2", f"waiting {seed}", 10**9)):
        for position in hand.positions():
            view = position.view(Seat.FIRST)
            if waits := _waits(view):
                values = move_values(view, REVIEWER.evaluator())
                wait = max(waits, key=values.__getitem__)
                knock = max((m for m in values if m.kind is Kind.KNOCK), key=values.__getitem__)
                trial = Trial(view, f"{seed} {number}", turns=TURNS)
                trial.play((knock, wait), PLAYOUTS)
                assert wait.card
                yield Fresh(knock_sign(view, wait.card), trial.loss(wait, knock).points)


def _waits(view: SeatView) -> list[Move]:
    """The discards that the rule allows, if there is a knock short of gin to turn down."""
    table = view.table
    if table.turn is not view.seat or table.phase is not Phase.DISCARD:
        return []
    counts = view.discard_counts()
    if not 0 < min(counts.values()) <= table.knock_limit:
        return []
    return [
        Move(Kind.DISCARD, card)
        for card in counts
        if worth_waiting(view.cards.minus(card), view.unseen, table.stock_size)
    ]


if __name__ == "__main__":
    main()
