"""`replay`: a deal record, move by move."""

import argparse
import json
from collections.abc import Iterable, Iterator
from itertools import pairwise

from engine.cards import Card
from engine.cli.inputs import AddParser, read_record
from engine.hand import HandState
from engine.melds import Arrangement, best_arrangement
from engine.narration import describe_move, describe_result
from engine.seats import NAMES, Seat


def register(add_parser: AddParser) -> None:
    parser = add_parser("replay", help="play through a deal record")
    parser.add_argument("file", metavar="FILE", help="a deal record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print only the result, as JSON")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    hand = read_record(options.file)
    print(json.dumps(_summary(hand)) if options.json else "\n".join(_story(hand)))


def _summary(hand: HandState) -> dict[str, object]:
    result = hand.result
    if result is None:
        return {"outcome": "unfinished", "winner": None, "points": 0}
    winner = None if result.winner is None else NAMES[result.winner].lower()
    return {"outcome": result.outcome, "winner": winner, "points": result.points}


def _story(hand: HandState) -> Iterator[str]:
    yield f"{NAMES[hand.deal.dealer]} dealt. The upcard is the {hand.deal.upcard.label}."
    for seat in Seat:
        yield _spread(seat, best_arrangement(hand.deal.cards(seat)))
    for number, (before, after) in enumerate(pairwise(hand.positions()), start=1):
        yield f"{number:3}. {describe_move(after.table.history[-1], before.stock[0])}"
    if hand.result is None:
        yield "The record stops before the hand is over."
        return
    showdown, knocker = hand.result.showdown, hand.result.knocker
    if showdown and knocker is not None:
        yield _spread(knocker, showdown.knocker)
        yield _spread(knocker.other, showdown.defender)
        if showdown.layoffs:
            yield f"Laid off: {_labels(layoff.card for layoff in showdown.layoffs)}"
    yield describe_result(hand.result)


def _spread(seat: Seat, arrangement: Arrangement) -> str:
    groups = [f"[{_labels(meld)}]" for meld in arrangement.melds]
    return " ".join(
        [f"{NAMES[seat]}:", *groups, _labels(arrangement.loose), f"(count {arrangement.count})"]
    )


def _labels(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards)
