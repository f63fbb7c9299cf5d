"""Writes a hand as a deal record."""

from collections.abc import Iterable, Mapping

from engine.cards import format_cards
from engine.hand import HandState
from engine.moves import Kind, PublicMove
from engine.rules import Rules
from engine.seats import NAMES, Seat
from engine.table import Table
from engine.view import SeatView

FORMAT = 1
HIDDEN = "hidden"


def format_record(hand: HandState, notes: Mapping[str, str] | None = None) -> str:
    """The whole deal. `notes` become further `Name: value` lines."""
    deal = hand.deal
    return _format(
        hand.table,
        yours=format_cards(deal.dealt_to(Seat.FIRST)),
        hers=format_cards(deal.dealt_to(Seat.SECOND)),
        stock=format_cards(deal.stock),
        notes=notes or {},
    )


def format_view(view: SeatView, notes: Mapping[str, str] | None = None) -> str:
    """A record of only what you have seen, for a deal that must stay secret."""
    *_, dealt = view.cards, *view.earlier_cards()
    # Her knock card went face down.
    history = [
        event._replace(card=None) if event[:2] == (Seat.SECOND, Kind.KNOCK) else event
        for event in view.table.history
    ]
    table = view.table._replace(history=tuple(history))
    return _format(table, yours=format_cards(dealt), hers=HIDDEN, stock=HIDDEN, notes=notes or {})


def _format(table: Table, *, yours: str, hers: str, stock: str, notes: Mapping[str, str]) -> str:
    fields = {
        "Rules": _format_rules(table.rules),
        "Dealer": NAMES[table.dealer],
        "You": yours,
        "Loretta": hers,
        "Upcard": str(table.upcard),
        "Stock": stock,
        "Moves": _format_moves(table.history),
        **notes,
    }
    lines = [f"{name}: {value}\n" for name, value in fields.items() if value]
    return f"Gin Rummy deal, format {FORMAT}\n" + "".join(lines)


def _format_rules(rules: Rules) -> str:
    oklahoma, big_gin = ("on" if option else "off" for option in (rules.oklahoma, rules.big_gin))
    return f"oklahoma {oklahoma}, big gin {big_gin}, target {rules.target}"


def _format_moves(history: Iterable[PublicMove]) -> str:
    return ", ".join(str(event.move) for event in history)
