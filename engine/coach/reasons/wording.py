"""Picks the case that fits two moves, and puts it into sentences."""

from collections.abc import Iterator
from itertools import chain, islice

from engine.cards import Card
from engine.coach.reasons import discards, draws, knocks
from engine.coach.reasons.contrast import Argument, Contrast
from engine.moves import Kind, Move
from engine.view import SeatView

CLOSE_CALL = "No one fact settles this."
MAX_FACTS = 2


def explain(contrast: Contrast, room: int) -> str:
    """The main point, then a second if the whole stays within `room` characters."""
    case = _case_for(contrast)
    points = _points(case)
    if not points:
        return CLOSE_CALL
    full = _sentences(*points, case.comfort)
    return full if len(full) <= room else _sentences(points[0], case.comfort)


def facts_for(contrast: Contrast) -> Iterator[str]:
    """Every fact that favours the advised move, the most telling first."""
    case = _case_for(contrast)
    return filter(None, chain(case.facts, case.fine_points))


def _case_for(contrast: Contrast) -> Argument:
    match contrast.advised, contrast.other:
        case Move(kind, card), _ if card and _passes_up_gin(contrast.view, kind, card):
            return Argument(())
        case Move(Kind.TAKE), _:
            return draws.for_taking(contrast)
        case Move(Kind.STOCK | Kind.PASS), _:
            return draws.for_leaving(contrast)
        case Move(Kind.BIG_GIN), _:
            return knocks.for_big_gin(contrast)
        case Move(Kind.DISCARD, throw), Move(Kind.DISCARD, keep) if throw and keep:
            return discards.for_throwing(contrast, throw, keep)
        case Move(Kind.DISCARD, throw), Move(Kind.KNOCK, down) if throw and down:
            return knocks.for_playing_on(contrast, throw, down)
        case Move(Kind.KNOCK, down), Move(kind, card) if down and card:
            make = knocks.for_knocking if kind is Kind.DISCARD else knocks.for_this_knock
            return make(contrast, down, card)
    return Argument(())


def _passes_up_gin(view: SeatView, kind: Kind, card: Card) -> bool:
    counts = view.discard_counts()
    return 0 in counts.values() and (kind is Kind.DISCARD or counts[card] > 0)


def _points(case: Argument) -> list[str]:
    points = list(islice(filter(None, case.facts), MAX_FACTS))
    points = points or list(islice(filter(None, case.fine_points), 1))
    if points and case.doubt:
        points[0] = f"{case.doubt}, but {points[0]}"
    return points


def _sentences(*clauses: str) -> str:
    return " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in clauses if clause)
