"""`bot`: Loretta behind the bot protocol."""

import argparse
import json

from engine.cli.inputs import AddParser, answer_lines, json_object
from engine.lab.protocol import answer
from engine.loretta import Level, Opponent


def register(add_parser: AddParser) -> None:
    parser = add_parser("bot", help="answer bot protocol requests on standard input")
    levels = f"{', '.join(Level)}; master@1 names a version, and master the latest"
    parser.add_argument("level", metavar="LEVEL", help=levels)
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    player = Opponent.parse(options.level).choose
    answer_lines(lambda line: json.dumps(answer(json_object(line), player)))
