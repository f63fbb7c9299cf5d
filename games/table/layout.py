"""How a player wants the live table laid out: the settings that the server draws by."""

from __future__ import annotations

from typing import NamedTuple

from engine.coach.reasons.contrast import Sight
from engine.view import SeatView
from games.models import Chair
from games.table.own_order import Order, barred, sorted_once
from games.table.sorting import arrange, rows


class Layout(NamedTuple):
    by_suit: bool
    from_memory: bool
    keeps_own_order: bool
    stored_order: str

    @staticmethod
    def of(chair: Chair) -> Layout:
        settings = chair.player.settings if chair.player else {}
        return Layout(
            by_suit=settings.get("loose-order") == "suit",
            from_memory=settings.get("memory") == "on",
            keeps_own_order=settings.get("own-order") == "on",
            stored_order=chair.order,
        )

    def order(self, view: SeatView) -> Order | None:
        """Gives the player's own order, or None while the hand sorts itself."""
        if self.stored_order:
            return Order.parse(self.stored_order)
        return sorted_once(view, by_suit=self.by_suit) if self.keeps_own_order else None

    def sight(self, view: SeatView) -> Sight:
        order = self.order(view)
        return Sight(barred(order, view) if order else arrange(view), self.from_memory)

    def order_after_sort(self, view: SeatView) -> Order | None:
        """Gives the order after Sort: none, or sorted once for a player who keeps their own."""
        if not self.keeps_own_order:
            return None
        return Order.of(len(view.table.history), rows(arrange(view), by_suit=self.by_suit))
