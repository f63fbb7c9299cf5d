"""Your count and how it adds up, the same on every page."""

from typing import NamedTuple

from engine.cards import Card
from engine.melds import Arrangement
from engine.rules import HAND_SIZE
from engine.view import SeatView
from games.table.sorting import arrange, by_rank, in_order


class Count(NamedTuple):
    arrangement: Arrangement
    after_discard: bool
    """With eleven cards, the count is the lowest that a legal discard can leave."""
    spare: Card | None
    """The loose card that such a discard would be."""

    @property
    def melds(self) -> list[list[Card]]:
        return in_order(self.arrangement)[: len(self.arrangement.melds)]

    @property
    def counted(self) -> list[Card]:
        return sorted((card for card in self.arrangement.loose if card != self.spare), key=by_rank)

    @property
    def total(self) -> int:
        return self.arrangement.count - (self.spare.value if self.spare else 0)

    @property
    def working(self) -> str:
        values = [str(card.value) for card in self.counted]
        return f"{' + '.join(values)} = {self.total}" if len(values) > 1 else str(self.total)


def count_of(view: SeatView) -> Count:
    arrangement, after_discard = arrange(view), len(view.cards) > HAND_SIZE
    may_go = [card for card in arrangement.loose if after_discard and card != view.table.just_taken]
    return Count(arrangement, after_discard, max(may_go, key=by_rank, default=None))
