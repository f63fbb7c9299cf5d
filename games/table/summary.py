"""A finished hand: both hands spread, and the count line by line."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.cards import Card, Cards
from engine.hand import HandState, Result
from engine.melds import Arrangement
from engine.rules import PILE_DRAW_LIMIT
from engine.seats import Seat
from engine.showdown import Layoff, Outcome, Showdown
from engine.view import SeatView
from games.table.count import count_of
from games.table.sorting import by_rank, in_order

Names = tuple[str, str]

_BONUS_NAMES = {
    Outcome.GIN: "Gin bonus",
    Outcome.BIG_GIN: "Big gin bonus",
    Outcome.UNDERCUT: "Undercut bonus",
}
_HEADLINES = {
    Outcome.KNOCK: "{winner} won the knock",
    Outcome.UNDERCUT: "{winner} undercut the knock",
    Outcome.GIN: "{winner} went gin",
    Outcome.BIG_GIN: "{winner} made big gin",
}


class CardGroup(NamedTuple):
    cards: list[Card]
    is_meld: bool


@dataclass(frozen=True)
class Spread:
    """One seat's cards, face up."""

    name: str
    groups: list[CardGroup]
    count: int
    marked: Cards
    """Cards drawn raised: those laid off or about to be, or the one just drawn."""
    after_discard: bool = False
    """The count of eleven cards is the lowest that a discard can leave."""


class Line(NamedTuple):
    label: str
    figure: str


def spread(name: str, arrangement: Arrangement, marked: Iterable[Card] = ()) -> Spread:
    groups = [
        CardGroup(cards, cards[0] not in arrangement.loose) for cards in in_order(arrangement)
    ]
    return Spread(name, groups, arrangement.count, Cards.of(marked))


def spreads(
    state: HandState,
    seat: Seat,
    names: Names,
    *,
    laid_off: bool = True,
    marked: Sequence[Card] = (),
) -> list[Spread]:
    """The seat's cards, and then the other's. Until `laid_off`, the defender holds the layoffs."""
    result = state.result
    if result is None or result.showdown is None or result.knocker is None:
        return [as_held(names[each], state.view(each), marked) for each in (seat, seat.other)]
    showdown, knocker = result.showdown, result.knocker
    layoffs = [layoff.card for layoff in showdown.layoffs]
    if laid_off:
        knocking = spread(names[knocker], _extended(showdown.knocker, showdown.layoffs), layoffs)
        defending = spread(names[knocker.other], showdown.defender)
    else:
        held = Arrangement(showdown.defender.melds, showdown.defender.loose | Cards.of(layoffs))
        knocking = spread(names[knocker], showdown.knocker)
        defending = spread(names[knocker.other], held, layoffs)
    return [knocking, defending] if knocker is seat else [defending, knocking]


def summary(
    state: HandState, seat: Seat, names: Names, *, laid_off: bool = True
) -> dict[str, object]:
    result = state.result
    assert result is not None, "Only a finished hand may be shown face up."
    yours, hers = spreads(state, seat, names, laid_off=laid_off)
    shown = {"yours": yours, "hers": hers}
    if result.showdown is None or result.knocker is None or result.winner is None:
        return {**shown, "headline": "The hand is dead", "remark": _why_dead(state)}
    if not laid_off:
        return {**shown, **_before_layoff(result.showdown, result.knocker, names)}
    return {
        **shown,
        "headline": _HEADLINES[result.outcome].format(winner=names[result.winner]),
        "lines": list(_lines(result.showdown, names[result.knocker], names[result.knocker.other])),
        "total": _total(result, names[result.winner]),
    }


def as_held(name: str, view: SeatView, marked: Iterable[Card]) -> Spread:
    count = count_of(view)
    shown = spread(name, count.arrangement, marked)
    return replace(shown, count=count.total, after_discard=count.after_discard)


def _extended(knocker: Arrangement, layoffs: tuple[Layoff, ...]) -> Arrangement:
    melds = tuple(
        meld | Cards.of(layoff.card for layoff in layoffs if layoff.onto == meld)
        for meld in knocker.melds
    )
    return Arrangement(melds, knocker.loose)


def _why_dead(state: HandState) -> str:
    out_of_stock = state.table.pile_draws < PILE_DRAW_LIMIT
    cause = "Only two cards are left in the stock" if out_of_stock else "Fifty takes in a row"
    return f"{cause}, so nobody scores."


def _before_layoff(showdown: Showdown, knocker: Seat, names: Names) -> dict[str, object]:
    cards = _labels(layoff.card for layoff in showdown.layoffs)
    return {
        "headline": f"{names[knocker]} knocked with {showdown.knocker.count}",
        "remark": f"{names[knocker.other]} can lay off {cards}.",
    }


def _lines(showdown: Showdown, knocker: str, defender: str) -> Iterator[Line]:
    laid_off = Cards.of(layoff.card for layoff in showdown.layoffs)
    low, high = sorted((showdown.knocker.count, showdown.defender.count))
    yield Line(f"{_whose(knocker)} count", str(showdown.knocker.count))
    if laid_off:
        unmatched = showdown.defender.count + laid_off.value
        yield Line(f"{_whose(defender)} unmatched cards", str(unmatched))
        yield Line(f"Laid off {_labels(sorted(laid_off, key=by_rank))}", f"−{laid_off.value}")
    yield Line(f"{_whose(defender)} count", str(showdown.defender.count))
    yield Line(f"Difference, {high} − {low}", str(showdown.difference))
    if showdown.bonus:
        yield Line(_BONUS_NAMES[showdown.outcome], f"+{showdown.bonus}")
    if showdown.multiplier > 1:
        yield Line("The upcard was a spade", f"×{showdown.multiplier}")


def _total(result: Result, winner: str) -> Line:
    return Line("You score" if winner == "You" else f"{winner} scores", str(result.points))


def _whose(name: str) -> str:
    return "Your" if name == "You" else f"{name}’s"


def _labels(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards)
