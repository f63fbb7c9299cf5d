"""The table during play. It is built from your SeatView alone, so it cannot show a hidden card."""

from dataclasses import dataclass
from itertools import dropwhile, takewhile

from engine.cards import Card
from engine.moves import BIG_GIN, PASS, STOCK, TAKE, Kind, Move, PublicMove
from engine.narration import name_choice
from engine.rules import HAND_SIZE
from engine.seats import Seat
from engine.table import Phase, Table
from engine.view import SeatView
from games.table import sorting
from games.table.count import count_of
from games.table.own_order import Order, rows_in


@dataclass(frozen=True, slots=True)
class Slot:
    """One of your cards, and what tapping it does."""

    place: sorting.CardPlace
    move: Move | None
    is_new: bool
    is_hinted: bool
    is_dimmed: bool
    leaves: int | None = None
    """In knock mode, the count that placing it face down would leave."""
    is_doubted: bool = False
    is_asked: bool = False
    """It makes no move, but the first lesson wants to hear of a tap on it."""


def live_table(
    view: SeatView,
    *,
    knocking: bool = False,
    by_suit: bool = False,
    hinted: Move | None = None,
    doubted: Move | None = None,
    order: Order | None = None,
    them: str,
    first_step: int = 0,
) -> dict[str, object]:
    table, legal, count = view.table, view.legal_moves(), count_of(view)
    can_knock = any(move.kind is Kind.KNOCK for move in legal)
    knocking = knocking and can_knock
    knocks = _knocks(view, legal) if knocking else {}
    not_gin = [move for move, left in knocks.items() if left and not count.total]
    doubted = doubted if doubted in not_gin else None
    rows = rows_in(order, view) if order else sorting.rows(count.arrangement, by_suit=by_suit)
    return {
        "rows": _slots(view, rows, legal, knocks, hinted, doubted),
        "is_own_order": order is not None,
        "count": count.total,
        "adding_up": count,
        "not_gin": [move for move in not_gin if move != doubted],
        "doubted": doubted and {"move": doubted, "leaves": knocks[doubted]},
        "prompt": f"{name_choice(hinted, view)}."
        if hinted
        else _prompt(view, legal, knocking, count.total, them),
        "her_move": opponents_last_move(table, view.seat, them),
        "her_cards": HAND_SIZE + (table.phase is Phase.DISCARD and table.turn is not view.seat),
        "her_draw": _opponents_draw(table.history, view.seat),
        "pickups": table.pickups(view.seat.other),
        "pile": table.pile,
        "pile_top": table.pile[-1] if table.pile else None,
        "pile_under": table.pile[-2] if len(table.pile) > 1 else None,
        "stock_size": table.stock_size,
        "can_stock": STOCK in legal,
        "can_take": TAKE in legal,
        "can_pass": PASS in legal,
        "can_big_gin": BIG_GIN in legal,
        "can_knock": can_knock,
        "has_moved": any(event.seat is view.seat for event in table.history[first_step:]),
        "knocking": knocking,
        "hinted": hinted.kind if hinted else "",
    }


def _knocks(view: SeatView, legal: tuple[Move, ...]) -> dict[Move, int]:
    """Each legal knock, and the count that it leaves."""
    counts = view.discard_counts()
    return {move: counts[move.card] for move in legal if move.kind is Kind.KNOCK and move.card}


def _slots(
    view: SeatView,
    rows: sorting.Rows,
    legal: tuple[Move, ...],
    knocks: dict[Move, int],
    hinted: Move | None,
    doubted: Move | None,
) -> list[list[Slot]]:
    """Says what a tap on each card does. `knocks` is empty outside knock mode."""
    moves = knocks or [move for move in legal if move.kind is Kind.DISCARD]
    taps, drawn = {move.card: move for move in moves}, _just_drawn(view)

    def slot(place: sorting.CardPlace) -> Slot:
        move = taps.get(place.card)
        is_doubted = move is not None and move == doubted
        return Slot(
            place,
            move=None if is_doubted else move,
            is_new=place.card == drawn,
            is_hinted=hinted is not None and place.card == hinted.card,
            is_dimmed=bool(knocks) and move is None,
            leaves=knocks.get(move) if move else None,
            is_doubted=is_doubted,
        )

    return [list(map(slot, row)) for row in rows]


def _just_drawn(view: SeatView) -> Card | None:
    if len(view.cards) == HAND_SIZE:
        return None
    return view.table.just_taken or view.stock_draws[-1]


def _prompt(view: SeatView, legal: tuple[Move, ...], knocking: bool, count: int, them: str) -> str:
    table = view.table
    if not legal:
        return f"It is {them}’s turn."
    if knocking:
        return f"Tap {'the' if count else 'a Gin'} card to place face down."
    if table.phase is Phase.UPCARD:
        return f"Take the {table.upcard.label}, or pass."
    if table.draws == (STOCK,):
        return "You both passed. Draw from the stock."
    if table.phase is Phase.DRAW:
        return f"Draw from the stock, or take the {table.pile[-1].label}."
    taken = table.just_taken
    drew = (
        f"You took the {taken.label}." if taken else f"You drew the {view.stock_draws[-1].label}."
    )
    if BIG_GIN in legal:
        return f"{drew} All eleven meld: lay them down for big gin."
    if any(move.kind is Kind.KNOCK for move in legal):
        return f"{drew} {'Knock' if count else 'Go gin'}, or tap a card to discard."
    return f"{drew} Tap a card to discard."


def _opponents_draw(history: tuple[PublicMove, ...], seat: Seat) -> str:
    """Where the other seat drew from, if its draw or its discard was the last move made."""
    if not history or history[-1].seat is seat:
        return ""
    return next((kind for _, kind, _ in history[-2:] if kind in (Kind.STOCK, Kind.TAKE)), "")


def opponents_last_move(table: Table, seat: Seat, them: str, *, is_gin: bool = False) -> str:
    """Tells the player in `seat` what the other did in their last turn."""
    backwards = dropwhile(lambda made: made.seat is seat, reversed(table.history))
    turn = list(takewhile(lambda made: made.seat is not seat, backwards))[::-1]
    if not turn:
        return "You dealt." if table.dealer is seat else f"{them} dealt."
    return f"{them} {' and '.join(_deed(made, is_gin) for made in turn)}."


def _deed(event: PublicMove, is_gin: bool) -> str:
    """A move as the other player saw it."""
    label = event.card.label if event.card else ""
    return {
        Kind.PASS: "passed the upcard",
        Kind.STOCK: "drew from the stock",
        Kind.TAKE: f"took the {label}",
        Kind.DISCARD: f"discarded the {label}",
        Kind.KNOCK: "put a card face down" if is_gin else "knocked",
        Kind.BIG_GIN: "laid down all eleven cards",
    }[event.kind]
