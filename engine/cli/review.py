"""`review`: Master's verdict on your seat in a finished deal record."""

import argparse
import json
from collections.abc import Iterator

from engine.cli.inputs import AddParser, read_record
from engine.coach.review import VERSION, Decision, HandReview, review_hand
from engine.coach.review.data import as_data
from engine.coach.review.decisions import EXCUSED
from engine.hand import HandState
from engine.narration import name_choice
from engine.seats import Seat
from engine.view import SeatView


def register(add_parser: AddParser) -> None:
    parser = add_parser("review", help="grade your decisions in a finished deal record")
    parser.add_argument("file", metavar="FILE", help="a deal record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print the review as JSON")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    hand = read_record(options.file)
    report = review_hand(hand, Seat.FIRST)
    if options.json:
        print(json.dumps({"version": VERSION, **as_data(report)}))
    else:
        print("\n".join(_story(hand, report)))


def _story(hand: HandState, report: HandReview) -> Iterator[str]:
    views, tally = [position.view(Seat.FIRST) for position in hand.positions()], report.tally
    for decision in report.decisions:
        yield from _verdict(decision, views[decision.step])
    yield f"\nAccuracy {tally.accuracy:.0f}. Decisions counted: {tally.counted}."
    for name, points in {**tally.parts(report.rest), "Result": tally.result}.items():
        yield f"{name:19}{points:+7.1f}"


def _verdict(decision: Decision, view: SeatView) -> Iterator[str]:
    notes = [decision.left_out or decision.grade]
    if decision.loss:
        notes.append(f"loses {decision.loss}")
    if decision.backed_by and decision.left_out in ("", EXCUSED):
        notes.append(f"{decision.backed_by} would do the same")
    elif decision.left_out == EXCUSED:
        notes.append("Hint would do no better")
    yield f"{decision.step + 1:3}. {name_choice(decision.move, view)}: {', '.join(notes)}"
    if decision.grade.is_error:
        yield f"     {decision.reason}"
        for move, value in decision.options:
            yield f"     {value:+6.1f}  {name_choice(move, view)}"
