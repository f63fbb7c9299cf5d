"""Reads games back. A request reaches a game only through `own_chair`: a stranger gets a 404."""

from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from engine.errors import IllegalError
from engine.hand import Hand as HandState
from engine.moves import Move
from engine.seats import Seat
from engine.view import SeatView
from games.models import Chair, Game, Hand, Player
from games.play import sql
from games.play.replays import replayed
from games.visitors import is_visitor, latchkey_holder


@dataclass(frozen=True, repr=False)
class Sitting:
    """A stored hand, and the position its moves lead to, as one of its seats has it.

    The deal is turned so that this seat is `Seat.YOU` in `state`. So whatever takes a position
    serves either player, and only what is stored needs to know who sits where.
    """

    hand: Hand
    state: HandState
    seat: Seat = Seat.FIRST

    @property
    def game(self) -> Game:
        return self.hand.game

    @property
    def chair(self) -> Chair:
        return self.game.seats[self.seat]

    @property
    def scores(self) -> tuple[int, int]:
        return self.hand.scores_for(self.seat)

    def view(self, seat: Seat = Seat.YOU) -> SeatView:
        return self.state.view(seat, self.scores)

    @property
    def fingerprint(self) -> str:
        """The same for both seats, since it is of the deck as stored."""
        return self.state.deal.seen_from(self.seat).fingerprint(self.hand.salt)

    @property
    def may_show_deck(self) -> bool:
        return self.state.result is not None and not self.game.is_secret

    @property
    def proof(self) -> dict[str, str] | None:
        """What the fingerprint was made from, once that may be known."""
        return {"deck": self.hand.deck, "salt": self.hand.salt} if self.may_show_deck else None


def sitting_at(hand: Hand, seat: Seat = Seat.FIRST) -> Sitting:
    return Sitting(hand, replayed(hand, sql.move_texts(hand), seat), seat)


def sitting_from(hand: Hand, texts: Iterable[str], seat: Seat = Seat.FIRST) -> Sitting:
    deal, moves = hand.deal.seen_from(seat), map(Move.parse, texts)
    return Sitting(hand, HandState.replay(deal, hand.game.rules, moves), seat)


def own_chair(request: HttpRequest, game_id: UUID) -> Chair:
    game = sql.find_game(game_id)
    if game is None:
        raise Http404
    for chair in game.seats:
        if chair.player and is_visitor(request, chair.player):
            return chair
    return _chair_by_latchkey(request, game_id)


def _chair_by_latchkey(request: HttpRequest, game_id: UUID) -> Chair:
    holder = latchkey_holder(request)
    # Read again, since the guest may have become that player after the first reading.
    game = holder and sql.find_game(game_id)
    if holder and game and (chair := game.chair_of(holder.pk)):
        return chair
    raise Http404


def own_game(request: HttpRequest, game_id: UUID) -> Game:
    return own_chair(request, game_id).game


def own_hand(request: HttpRequest, game_id: UUID, number: int | None = None) -> Hand:
    return hand_of(own_chair(request, game_id), number)


def hand_of(chair: Chair, number: int | None = None) -> Hand:
    return sql.find_hand(chair.game, _open_to(chair, number))


def _open_to(chair: Chair, number: int | None) -> int:
    """The hand that a seat is at, or another dealt so far. A contest stores later ones early."""
    game = chair.game
    if number is not None and not 1 <= number <= game.hand_number:
        raise Http404
    if game.is_set_aside:
        raise IllegalError(
            "Your account has its own attempt today. This one opens when the day closes."
        )
    return number or chair.hand_shown


def current_sitting(request: HttpRequest, game_id: UUID, number: int | None = None) -> Sitting:
    return sitting_in(own_chair(request, game_id), number)


def sitting_in(chair: Chair, number: int | None = None) -> Sitting:
    hand, texts = sql.find_hand_and_moves(chair.game, _open_to(chair, number))
    return Sitting(hand, replayed(hand, texts, chair.side), chair.side)


def finished_hands(game: Game) -> QuerySet[Hand]:
    return game.hands.exclude(outcome="").order_by("number")


def latest_game(player: Player | None) -> Game | None:
    if player is None:
        return None
    chair = _against_loretta(player).order_by("-game__started_at").first()
    return chair.game if chair else None


def game_to_resume(player: Player | None) -> Game | None:
    if player is None:
        return None
    unfinished = _against_loretta(player).exclude(stage=Game.Stage.GAME_OVER)
    chair = unfinished.order_by("-game__played_at").first()
    return chair.game if chair else None


def _against_loretta(player: Player) -> QuerySet[Chair]:
    return player.chairs.filter(game__kind=Game.Kind.GAME).select_related("game")
