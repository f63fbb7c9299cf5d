"""Reads games back. A request reaches a game only through `own_chair`: a stranger gets a 404."""

from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from engine.errors import IllegalError
from engine.hand import HandState
from engine.moves import Move
from engine.seats import Seat
from engine.view import SeatView
from games.models import Chair, Game, Hand
from games.support.sessions import refuse_if_replaced
from games.support.visitors import is_visitor
from games.table import sql


@dataclass(frozen=True, repr=False)
class HandPov:
    """A stored hand, the position that its moves lead to, and the seat that is looking at it."""

    hand: Hand
    state: HandState
    seat: Seat

    @property
    def game(self) -> Game:
        return self.hand.game

    @property
    def chair(self) -> Chair:
        return self.game.seats[self.seat]

    def view(self) -> SeatView:
        return self.state.view(self.seat, self.hand.scores)

    def as_first_seat(self) -> HandState:
        """The same play with this seat's cards dealt first, as a deal record has it."""
        deal, state = self.state.deal.with_first(self.seat), self.state
        return (
            state if deal == state.deal else HandState.replay(deal, state.table.rules, state.moves)
        )

    @property
    def fingerprint(self) -> str:
        return self.state.deal.fingerprint(self.hand.salt)

    @property
    def may_show_deck(self) -> bool:
        return self.state.result is not None and not self.game.is_secret

    @property
    def proof(self) -> dict[str, str] | None:
        """What the fingerprint was made from, once that may be known."""
        return {"deck": self.hand.deck, "salt": self.hand.salt} if self.may_show_deck else None


def state_after(hand: Hand, moves: Iterable[str]) -> HandState:
    return HandState.replay(hand.deal, hand.game.rules, map(Move.parse, moves))


def state_of(hand: Hand) -> HandState:
    return state_after(hand, hand.moves.order_by("number").values_list("text", flat=True))


def pov_at(hand: Hand, seat: Seat) -> HandPov:
    return HandPov(hand, state_of(hand), seat)


def own_chair(request: HttpRequest, game_id: UUID) -> Chair:
    """Finds the visitor's chair in a game, or raises Http404."""
    for chair in sql.find_chairs(game_id):
        if chair.player and is_visitor(request, chair.player):
            return chair
    refuse_if_replaced(request)
    raise Http404


def own_pov(request: HttpRequest, game_id: UUID, number: int | None = None) -> HandPov:
    return pov_in(own_chair(request, game_id), number)


def pov_in(chair: Chair, number: int | None = None) -> HandPov:
    """Reads the hand that a seat is at, or another that has been dealt."""
    hand, moves = sql.find_hand_and_moves(chair.game, _open_to(chair, number))
    return HandPov(hand, state_after(hand, moves), chair.side)


def hand_of(chair: Chair, number: int | None = None) -> Hand:
    """Reads the same hand as `pov_in`, without its moves."""
    return chair.game.hands.get(number=_open_to(chair, number))


def _open_to(chair: Chair, number: int | None) -> int:
    """Checks that a seat may see a hand. A contest stores its later ones early."""
    game = chair.game
    if number is not None and not 1 <= number <= game.hand_number:
        raise Http404
    if game.is_set_aside:
        raise IllegalError(
            "Your account has its own attempt today. This one opens when the day closes."
        )
    return number or chair.hand_shown


def finished_hands(game: Game) -> QuerySet[Hand]:
    return game.hands.filter(outcome__gt="").order_by("number")
