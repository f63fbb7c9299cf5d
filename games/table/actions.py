"""Reads the table's form, and calls the service that it asks for."""

from django.http import QueryDict

from engine.errors import IllegalError, UnreadableError
from engine.moves import Kind, Move
from games.models import Chair
from games.table import services
from games.table.feedback import Feedback
from games.table.layout import Layout
from games.table.own_order import Order
from games.table.pov import HandPov
from games.table.saving import StaleError

_CHANGES = {"undo": services.undo, "continue": services.carry_on, "resign": services.resign}


def act(pov: HandPov, data: QueryDict) -> tuple[HandPov, Feedback]:
    if data.get("do") == "arrange":
        return _arrange(pov, data), Feedback()
    if is_stale(pov.chair, data):
        raise StaleError
    if "move" in data:
        move = Move.parse(data.get("move", ""))
        if str(move) in data.getlist("ask"):
            return pov, Feedback(knocking=True, doubted=move)
        return services.play(pov, move), Feedback()
    match data.get("do", ""):
        case "knock":
            return pov, Feedback(knocking=True)
        case "hint":
            hint = services.ask_for_hint(pov)
            # In knock mode, so that tapping the hinted card does what the hint says.
            knocking = hint.move.kind is Kind.KNOCK
            return pov, Feedback(knocking=knocking, hinted=hint.move, reason=hint.reason)
        case "sort":
            order = Layout.of(pov.chair).order_after_sort(pov.view())
            services.keep_order(pov.chair, order)
            return pov, same_knock_mode(pov.chair, data)
        case "cancel":
            return pov, Feedback()
        case action if action in _CHANGES:
            return _CHANGES[action](pov), Feedback()
    raise UnreadableError("That request named no move.")


def _arrange(pov: HandPov, data: QueryDict) -> HandPov:
    """Stores an order. It names a hand in place of a revision, since it outlives a move."""
    if data.get("hand") != str(pov.hand.number):
        raise IllegalError("That order was for another hand.")
    services.keep_order(pov.chair, Order.parse(data.get("order", "")))
    return pov


def same_knock_mode(chair: Chair, data: QueryDict) -> Feedback:
    """Keeps knock mode when the same position is drawn again, or the next tap would discard."""
    return Feedback(knocking="knocking" in data and not is_stale(chair, data))


def is_stale(chair: Chair, data: QueryDict) -> bool:
    return not chair.is_up_to_date(revision_in(data))


def revision_in(data: QueryDict) -> int:
    """Reads the revision that a form saw. With none, it is older than any real one."""
    revision = data.get("revision", "")[:12]
    return int(revision) if revision.isdecimal() else -1
