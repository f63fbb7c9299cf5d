"""`count`: the least deadwood of each hand on standard input."""

from engine.cards import Cards
from engine.cli.inputs import AddParser, answer_lines
from engine.errors import IllegalError
from engine.melds import deadwood
from engine.rules import HAND_SIZE


def register(add_parser: AddParser) -> None:
    parser = add_parser("count", help="the least deadwood of each hand on standard input")
    parser.set_defaults(run=lambda _: answer_lines(_count))


def _count(line: str) -> int:
    cards = Cards.parse(line)
    if not 1 <= len(cards) <= HAND_SIZE + 1:
        raise IllegalError(f"A hand holds from 1 to 11 cards, not {len(cards)}.")
    return deadwood(cards)
