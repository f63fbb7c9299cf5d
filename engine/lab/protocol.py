"""The bot protocol: a `SeatView` as a JSON request, and back."""

from collections.abc import Callable
from typing import Any, TypeVar

from engine.cards import Card, Cards
from engine.errors import GinError, IllegalError, UnreadableError, quoted
from engine.moves import Kind, Move, PublicMove
from engine.plurals import counted
from engine.rules import HAND_SIZE, Rules
from engine.seats import Seat
from engine.table import Phase, Table
from engine.view import SeatView

Player = Callable[[SeatView], Move]
Field = TypeVar("Field")

_ME = Seat.SECOND
_SIDES = {"me": _ME, "opponent": _ME.other}
_TYPE_NAMES = {
    bool: "true or false",
    int: "a whole number",
    str: "text",
    list: "a list",
    dict: "an object",
}


def request_for(view: SeatView) -> dict[str, Any]:
    table, draws = view.table, iter(view.stock_draws)
    sides = {view.seat: "me", view.seat.other: "opponent"}
    history = []
    for seat, kind, card in table.history:
        named = next(draws) if seat is view.seat and kind is Kind.STOCK else card
        history.append([sides[seat], f"{kind} {named}" if named else str(kind)])
    rules = table.rules
    return {
        "rules": {"oklahoma": rules.oklahoma, "big_gin": rules.big_gin, "target": rules.target},
        "scores": {"me": view.score, "opponent": view.opponent_score},
        "dealer": sides[table.dealer],
        "upcard": str(table.upcard),
        "hand": [str(card) for card in view.cards],
        "history": history,
        "legal": [str(move) for move in view.legal_moves()],
    }


def answer(request: dict[str, Any], player: Player) -> dict[str, str]:
    view = view_of(request)
    offered, legal = list(map(Move.parse, _texts(request, "legal"))), view.legal_moves()
    if illegal := [move for move in offered if move not in legal]:
        raise IllegalError(f'"legal" lists {illegal[0]}, which the position does not allow.')
    move = offered[0] if len(offered) == 1 else player(view)
    if move not in offered:
        raise IllegalError(f'"legal" leaves out {move}, which the position allows.')
    return {"move": str(move)}


def view_of(request: dict[str, Any]) -> SeatView:
    """The position in a request. One that no real hand could reach is refused."""
    rules = _rules(_field(request, "rules", dict))
    dealer, upcard = _side(request.get("dealer")), Card.parse(_field(request, "upcard", str))
    cards = Cards.of(map(Card.parse, _texts(request, "hand")))
    events = [_event(entry) for entry in _field(request, "history", list)]
    table = _replay(Table.start(rules, dealer, upcard), _dealt(cards, events), events)
    if table.phase is Phase.OVER or table.turn is not _ME:
        raise IllegalError('After this history it is not the turn of "me".')
    draws = [card for seat, kind, card in events if seat is _ME and kind is Kind.STOCK and card]
    return SeatView(_ME, table, cards, tuple(draws), *_scores(request, rules))


def _field(holder: dict[str, Any], name: str, kind: type[Field]) -> Field:
    value = holder.get(name)
    # Not isinstance, which would take true for a number.
    if type(value) is not kind:
        raise UnreadableError(f'"{name}" must be {_TYPE_NAMES[kind]}.')
    return value


def _texts(request: dict[str, Any], name: str) -> list[str]:
    texts = _field(request, name, list)
    if not texts or not all(isinstance(text, str) for text in texts):
        raise UnreadableError(f'"{name}" must be a list of one or more strings.')
    return texts


def _rules(rules: dict[str, Any]) -> Rules:
    options = _field(rules, "oklahoma", bool), _field(rules, "big_gin", bool)
    return Rules(*options, _field(rules, "target", int))


def _scores(request: dict[str, Any], rules: Rules) -> list[int]:
    scores = [_field(_field(request, "scores", dict), side, int) for side in _SIDES]
    if not all(0 <= score < rules.target for score in scores):
        raise IllegalError(f"A score must be from 0 to {rules.target - 1}.")
    return scores


def _side(name: object) -> Seat:
    if not isinstance(name, str) or name not in _SIDES:
        raise UnreadableError('The dealer, and who made each move, must be "me" or "opponent".')
    return _SIDES[name]


def _event(entry: object) -> PublicMove:
    """Reads one move of the history, which names the card of the seat's own stock draw."""
    if not isinstance(entry, list) or len(entry) != 2 or not isinstance(entry[1], str):
        raise UnreadableError('Each entry of "history" must be like ["me", "discard KD"].')
    seat = _side(entry[0])
    match entry[1].lower().split():
        case ["pass"]:
            return PublicMove(seat, Kind.PASS)
        case ["stock"] if seat is not _ME:
            return PublicMove(seat, Kind.STOCK)
        case [kind, card] if kind in ("take", "discard") or (kind == "stock" and seat is _ME):
            return PublicMove(seat, Kind(kind), Card.parse(card))
    raise UnreadableError(f'{quoted(entry[1])} cannot be in the history for "{entry[0]}".')


def _dealt(cards: Cards, events: list[PublicMove]) -> Cards:
    """The seat's first ten cards, found by undoing its moves."""
    for seat, kind, card in reversed(events):
        if seat is _ME and card:
            if (card in cards) == (kind is Kind.DISCARD):
                raise IllegalError(f'"hand" and "history" disagree about {card}.')
            cards = Cards(cards.mask ^ 1 << card)
    if len(cards) != HAND_SIZE:
        dealt = counted(len(cards), "card")
        raise IllegalError(f'"hand" and "history" imply a deal of {dealt}, not 10.')
    return cards


def _replay(table: Table, dealt: Cards, events: list[PublicMove]) -> Table:
    if table.upcard in dealt:
        raise IllegalError(f"{table.upcard} cannot be both the upcard and dealt to a player.")
    seen = dealt.plus(table.upcard)
    for number, event in enumerate(events, start=1):
        try:
            table = _after(table, seen, event)
        except GinError as error:
            raise IllegalError(f"Move {number} of the history: {error}") from None
        seen = seen.plus(event.card) if event.card else seen
    return table


def _after(table: Table, seen: Cards, event: PublicMove) -> Table:
    seat, kind, card = event
    following = table.after(Move(kind, card if kind is Kind.DISCARD else None))
    if seat is not table.turn:
        raise IllegalError("It is the other player's turn.")
    if card and not _could_be_there(table, seen, kind, card):
        raise IllegalError(f"{card} is somewhere else.")
    return following


def _could_be_there(table: Table, seen: Cards, kind: Kind, card: Card) -> bool:
    if kind is Kind.TAKE:
        return card == table.pile[-1]
    if kind is Kind.STOCK:
        return card not in seen
    if table.turn is _ME:
        return True
    pickups = table.pickups(table.turn)
    return card in pickups or (card not in seen and len(pickups) <= HAND_SIZE)
