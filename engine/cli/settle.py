"""`settle`: the score of each showdown on standard input."""

import json
from typing import Any

from engine.cards import Card, Cards
from engine.cli.inputs import AddParser, answer_lines, json_object
from engine.errors import UnreadableError
from engine.rules import Rules
from engine.showdown import settle


def register(add_parser: AddParser) -> None:
    parser = add_parser("settle", help="score each showdown given as a JSON line")
    parser.set_defaults(run=lambda _: answer_lines(_settle))


def _settle(line: str) -> str:
    case = json_object(line)
    showdown = settle(_cards(case, "knocker"), _cards(case, "defender"), **_stakes(case))
    return json.dumps(
        {
            "outcome": showdown.outcome,
            "points": showdown.points,
            "knocker_count": showdown.knocker.count,
            "defender_count": showdown.defender.count,
        }
    )


def _cards(case: dict[str, Any], name: str) -> Cards:
    codes = case.get(name)
    if not isinstance(codes, list) or not all(isinstance(code, str) for code in codes):
        raise UnreadableError(f'"{name}" must be a list of cards.')
    return Cards.of(map(Card.parse, codes))


def _stakes(case: dict[str, Any]) -> dict[str, int]:
    oklahoma, code = case.get("oklahoma"), case.get("upcard")
    if not isinstance(oklahoma, bool | None):
        raise UnreadableError('"oklahoma" must be true or false.')
    if code is None:
        if oklahoma:
            raise UnreadableError('Oklahoma needs the "upcard", which sets the limit.')
        return {}
    rules, upcard = Rules(oklahoma=bool(oklahoma)), Card.parse(str(code))
    return {"limit": rules.knock_limit(upcard), "multiplier": rules.multiplier(upcard)}
