"""A position and two moves, worked out the slow, obvious way and with none of the coach's code."""

from functools import cache
from itertools import combinations
from statistics import fmean

from engine.cards import ALL_CARDS, Card, Cards
from engine.melds import Arrangement, best_arrangements, deadwood, deadwood_after_each
from engine.moves import Kind, Move
from engine.view import SeatView


def is_meld(*cards: Card) -> bool:
    return len(set(cards)) == len(cards) > 2 and deadwood(Cards.of(cards)) == 0


@cache
def pairs_for(card: Card) -> list[Cards]:
    return [Cards.of(pair) for pair in combinations(ALL_CARDS, 2) if is_meld(card, *pair)]


def pairs_within(card: Card, cards: Cards) -> list[Cards]:
    return [pair for pair in pairs_for(card) if not pair - cards]


def is_like(card: Card, other: Card) -> bool:
    same_suit, apart = card.suit == other.suit, abs(card.rank - other.rank)
    return apart == (1 if same_suit else 0)


class Scene:
    """`a` is the advised move's card, or the face-up one, and `b` is the alternative's."""

    def __init__(
        self, view: SeatView, advised: Move, other: Move | None, shown: Arrangement
    ) -> None:
        self.view, self.advised, self.other, self.shown = view, advised, other, shown
        self.cards, self.table, self.live = view.cards, view.table, view.unseen
        self.stock, self.limit = view.table.stock_size, view.table.knock_limit
        self.hers, self.pile = view.opponent_known, Cards.of(view.table.pile)
        self.her_moves = [event for event in view.table.history if event.seat is not view.seat]
        self.her_turns = sum(event.kind is Kind.DISCARD for event in self.her_moves)

    @property
    def a(self) -> Card:
        return self.advised.card or self.table.pile[-1]

    @property
    def b(self) -> Card:
        assert self.other
        assert self.other.card
        return self.other.card

    @property
    def without_a(self) -> Cards:
        return self.cards.minus(self.a)

    @property
    def without_b(self) -> Cards:
        return self.cards.minus(self.b)

    @property
    def before(self) -> int:
        return deadwood(self.cards)

    @property
    def after(self) -> int:
        """The count after taking the face-up card."""
        return min(deadwood(self.cards.plus(self.a).minus(card)) for card in self.cards)

    def sided(self, kind: Kind) -> int:
        """1 if the advice is a move of this kind, and -1 if it is the alternative that is."""
        return (self.advised.kind is kind) - (self.other is not None and self.other.kind is kind)

    def move_of(self, kind: Kind) -> Cards:
        """The ten cards kept by whichever of the two moves is of this kind."""
        return self.without_a if self.advised.kind is kind else self.without_b

    def next_counts(self, kept: Cards) -> list[int]:
        return [min(deadwood_after_each(kept.plus(card)).values()) for card in self.live]

    def average(self, kept: Cards) -> int:
        return round(fmean(self.next_counts(kept)))

    def gin_outs(self, kept: Cards, among: Cards | None = None) -> Cards:
        draws = self.live if among is None else among
        return Cards.of(c for c in draws if 0 in deadwood_after_each(kept.plus(c)).values())

    def meld_outs(self, kept: Cards, among: Cards | None = None) -> Cards:
        """A card that costs nothing to hold has gone into a meld."""
        draws, count = self.live if among is None else among, deadwood(kept)
        return Cards.of(card for card in draws if deadwood(kept.plus(card)) <= count)

    def outs(self, card: Card, kept: Cards, among: Cards | None = None) -> Cards:
        return Cards.of(
            draw
            for draw in self.meld_outs(kept, among)
            if all(card not in best.loose for best in best_arrangements(kept.plus(draw)))
        )

    def outs_on_show(self, card: Card) -> Cards:
        """Also what a player would take for an out, going by the cards shown loose."""
        seeming = (d for d in self.live if any(is_meld(card, d, c) for c in self.shown.loose))
        return self.outs(card, self.cards) | Cards.of(seeming)

    def new_outs(self) -> Cards:
        return self.outs(self.a, self.cards.plus(self.a)) - self.meld_outs(self.cards)

    def her_ways(self, card: Card) -> list[Cards]:
        return pairs_within(card, self.live | self.hers)

    def fed(self, card: Card) -> Cards:
        return Cards.of(c for c in self.hers if any(c in pair for pair in self.her_ways(card)))

    def near(self, card: Card) -> Cards:
        return Cards.of(c for c in self.hers if any(c in pair for pair in pairs_for(card)))

    def shunned(self, card: Card, how: str = "") -> Cards:
        threw = {move.card for move in self.her_moves if move.kind is Kind.DISCARD}
        passed = self.table.passed(self.view.seat.other)
        return Cards.of(
            other
            for other in ALL_CARDS - self.hers
            if is_like(card, other)
            and ((other in threw and how != "passed") or (other in passed and how != "threw"))
        )

    def layoffs(self, kept: Cards) -> int:
        melds = best_arrangements(kept)[0].melds
        return sum(any(is_meld(c, *meld) for meld in melds) for c in self.live | self.hers)

    def guide_waits(self) -> bool:
        return self.stock >= 12 and len(self.gin_outs(self.move_of(Kind.DISCARD))) >= 3

    def exceptions(self) -> list[str]:
        """Those of the waiting rule that hold for the discard, as a reason words them."""
        kept = self.move_of(Kind.DISCARD)
        (throw,) = self.cards - kept
        ways, is_bare = len(self.her_ways(throw)), len(self.gin_outs(kept)) == 3
        holds = {
            "and a risky discard": bool(self.fed(throw)),
            "this early": self.her_turns <= 5 and ways >= 3,
            "and a wide-open discard": ways >= 4,
        }
        return [words for words in holds if holds[words] and is_bare and self.guide_waits()]

    def knock_count(self) -> int:
        return deadwood(self.move_of(Kind.KNOCK))
