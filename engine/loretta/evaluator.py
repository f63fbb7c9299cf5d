"""The learned evaluator: what each move is worth, judged on one seat's view alone."""

from typing import Any

from engine.cards import Card
from engine.loretta.kernels import position, values
from engine.loretta.kernels.belief import HELD
from engine.loretta.kernels.compiler import blank
from engine.loretta.kernels.search import rate_every_draw
from engine.loretta.kernels.stakes import EVEN_RACE, set_stakes, worth
from engine.loretta.weights import shipped
from engine.moves import BIG_GIN, PASS, STOCK, TAKE, Kind, Move, discard, knock
from engine.rules import BIG_GIN_BONUS, GIN_BONUS
from engine.table import Phase
from engine.view import SeatView

CODES = {
    Kind.PASS: position.PASS << 6,
    Kind.TAKE: position.TAKE << 6,
    Kind.STOCK: position.STOCK << 6,
    Kind.DISCARD: position.DISCARD << 6,
}
"""A move as the kernels take it is its kind's code plus its card."""


def move_values(view: SeatView, weights: Any = None) -> dict[Move, float]:
    """Each legal move, and the hand points it is expected to win or lose if Master plays on.

    Without `weights` she is `master@1`. Her opponent is one of the field she trained against.
    """
    legal, judgement = view.legal_moves(), Judgement(view, weights)
    if legal and view.table.phase is Phase.DISCARD:
        points = judgement.discards(every=True)
        if BIG_GIN in legal:
            points[BIG_GIN] = max(points.values()) + BIG_GIN_BONUS - GIN_BONUS
    else:
        ways = {TAKE: judgement.take, PASS: judgement.glance, STOCK: judgement.every_draw}
        points = {move: ways[move]() for move in legal}
    return {move: points[move] * view.table.multiplier for move in legal}


def beliefs(view: SeatView, weights: Any = None) -> dict[Card, float]:
    """Each unseen card, and the chance that the opponent holds it."""
    return Judgement(view, weights).beliefs()


def worth_of_the_game(view: SeatView) -> float:
    """What reaching the target in this hand is worth to a `Judgement` made `for_the_game`."""
    return worth(EVEN_RACE, *_stakes(view), view.table.rules.target)


class Judgement:
    """The evaluator set to one view. Values are points before any doubling.

    Without `weights` it has those of `master@1`, or of `expert@1` if `expert`. `for_the_game`
    bends the values by what the points would do to the chance of winning the game.
    """

    def __init__(
        self,
        view: SeatView,
        weights: Any = None,
        *,
        expert: bool = False,
        for_the_game: bool = False,
    ) -> None:
        if weights is None:
            weights = shipped("expert.npz" if expert else "master.npz")
        self._view, self._weights, self._mind = view, weights, blank(values.MIND)
        recall(self._mind["position"], view, for_the_game=for_the_game)
        values.survey(self._weights, self._mind)

    def take(self) -> float:
        return values.rate_take(self._weights, self._mind)

    def glance(self) -> float:
        """Leaving the face-up card, as the network rates it without looking ahead."""
        return values.rate_stock(self._weights, self._mind)

    def every_draw(self) -> float:
        """Drawing from the stock, averaged over every card that might come."""
        return rate_every_draw(self._weights, self._mind, self._mind.copy())

    def discards(self, *, every: bool = False) -> dict[Move, float]:
        """Discards and knocks in card order; those that wreck a meld only with `every`."""
        values.rate_discards(self._weights, self._mind, every)
        rated = (knock, self._mind["knock"].tolist()), (discard, self._mind["play_on"].tolist())
        return {
            move(card): points[card]
            for card in self._view.cards
            for move, points in rated
            if points[card] > values.UNRATED
        }

    def beliefs(self) -> dict[Card, float]:
        chances = self._mind["belief"]["chance"][:, HELD].tolist()
        return {card: chances[card] for card in self._view.unseen}


def _stakes(view: SeatView) -> tuple[int, int, int]:
    target = view.table.rules.target
    need, their_need = (max(target - score, 1) for score in (view.score, view.opponent_score))
    return need, their_need, view.table.multiplier


def recall(known: Any, view: SeatView, *, for_the_game: bool) -> None:
    """Fills a blank position with what the view knows."""
    table = view.table
    position.begin(known, view.cards.mask, table.upcard, table.knock_limit, table.rules.big_gin)
    moves = bytes([CODES[kind] | (card or 0) for _, kind, card in table.history])
    position.observe_all(known, view.seat is not table.dealer, moves)
    if for_the_game:
        set_stakes(known, EVEN_RACE, *_stakes(view))
