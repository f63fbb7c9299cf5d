"""A puzzle on the table. It is built from a SeatView, so it cannot show a hidden card."""

from engine.cards import Card
from engine.moves import Kind
from engine.seats import LORETTA
from engine.view import SeatView
from games.learn.puzzles.verdicts import PuzzleVerdict
from games.models import Player
from games.table.live import live_table
from games.table.summary import as_held


def question(
    view: SeatView, player: Player | None, *, knocking: bool, them: str = LORETTA
) -> dict[str, object]:
    by_suit = player is not None and player.settings.get("loose-order") == "suit"
    live = live_table(view, knocking=knocking, by_suit=by_suit, them=them)
    # Her pickups are listed with the rest of what she has done.
    return {**_in_sight(view, them), "live": {**live, "pickups": ()}}


def answered(view: SeatView, verdict: PuzzleVerdict, them: str = LORETTA) -> dict[str, object]:
    marked = [verdict.shown.card] if verdict.shown.card else []
    return {
        **_in_sight(view, them),
        "verdict": verdict,
        "yours": as_held("You", view, marked),
    }


def _in_sight(view: SeatView, them: str) -> dict[str, object]:
    table, her = view.table, view.seat.other
    events, passed = table.history, table.passed(her)
    threw = [card for seat, kind, card in events if card and (seat, kind) == (her, Kind.DISCARD)]
    in_order: list[Card] = [table.upcard, *(card for _, _, card in events if card)]
    return {
        "table": table,
        "them": them,
        "her_deeds": {
            "holds": table.pickups(her),
            "threw": threw,
            "passed": sorted(passed, key=in_order.index),
        },
    }
