"""Moves and results in words."""

from engine.cards import Card
from engine.hand import Result
from engine.melds import deadwood
from engine.moves import Kind, Move, PublicMove
from engine.seats import NAMES
from engine.showdown import Outcome
from engine.table import Table
from engine.view import SeatView

_DEEDS = {
    Kind.PASS: "passed the upcard",
    Kind.TAKE: "took the {card}",
    Kind.STOCK: "drew the {card} from the stock",
    Kind.DISCARD: "discarded the {card}",
    Kind.KNOCK: "knocked with the {card} face down",
    Kind.BIG_GIN: "laid down all eleven cards",
}
_GIN = "went gin with the {card} face down"
_INSTRUCTIONS = {
    Kind.PASS: "Pass",
    Kind.TAKE: "Take the {card}",
    Kind.STOCK: "Draw from the stock",
    Kind.DISCARD: "Discard the {card}",
    Kind.KNOCK: "Knock with the {card} face down",
    Kind.BIG_GIN: "Lay down big gin",
}
_FEATS = {
    Outcome.KNOCK: "knocked",
    Outcome.UNDERCUT: "undercut the knock",
    Outcome.GIN: "went gin",
    Outcome.BIG_GIN: "made big gin",
}


def describe_move(event: PublicMove, stock_top: Card, names: tuple[str, str] = NAMES) -> str:
    """Tells a move of a hand played face up. It names hidden cards, so no live table may."""
    card = event.card or stock_top
    return f"{names[event.seat]} {_DEEDS[event.kind].format(card=card.label)}."


def describe_result(result: Result, names: tuple[str, str] = NAMES) -> str:
    if result.winner is None:
        return "The hand is dead, and nobody scores."
    return f"{names[result.winner]} {_FEATS[result.outcome]} and scored {result.points}."


def describe_ending(event: PublicMove, result: Result, names: tuple[str, str] = NAMES) -> str:
    """A hand's last move and its result, with neither told twice."""
    card = event.card.label if event.card else ""
    deed = _GIN if result.outcome is Outcome.GIN else _DEEDS[event.kind]
    told = f"{names[event.seat]} {deed.format(card=card)}"
    if result.winner is event.seat:
        return f"{told}, and scored {result.points}."
    return f"{told}. {describe_result(result, names)}"


def name_move(move: Move, table: Table) -> str:
    """A move not yet made, as an instruction: "Take the 7♥"."""
    card = table.pile[-1] if move.kind is Kind.TAKE else move.card
    return _INSTRUCTIONS[move.kind].format(card=card.label if card else "")


def name_choice(move: Move, view: SeatView) -> str:
    """As `name_move`, for the seat that holds the cards and so can tell gin from a knock."""
    if move.kind is Kind.KNOCK and move.card and deadwood(view.cards.minus(move.card)) == 0:
        return f"Go gin with the {move.card.label} face down"
    return name_move(move, view.table)
