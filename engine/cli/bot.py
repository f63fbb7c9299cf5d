"""`bot`: Loretta behind the bot protocol."""

import argparse
import json
from functools import partial

from engine.cli.inputs import AddParser, answer_lines, json_object
from engine.lab.protocol import answer
from engine.loretta import Level, choose


def register(add_parser: AddParser) -> None:
    parser = add_parser("bot", help="answer bot protocol requests on standard input")
    levels = [level.value for level in Level]
    parser.add_argument("level", metavar="LEVEL", choices=levels, help=", ".join(levels))
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    player = partial(choose, Level(options.level))
    answer_lines(lambda line: json.dumps(answer(json_object(line), player)))
