"""Reads games back. A request reaches a game only through `own_game`: a stranger gets a 404."""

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
from games.models import Game, Hand, Player
from games.play import sql
from games.visitors import is_visitor


@dataclass(frozen=True, repr=False)
class Sitting:
    """A stored hand and the position its moves lead to."""

    hand: Hand
    state: HandState

    @property
    def game(self) -> Game:
        return self.hand.game

    def view(self, seat: Seat = Seat.YOU) -> SeatView:
        return self.state.view(seat, self.hand.scores)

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


def sitting_at(hand: Hand) -> Sitting:
    return sitting_from(hand, sql.move_texts(hand))


def sitting_from(hand: Hand, texts: Iterable[str]) -> Sitting:
    return Sitting(hand, HandState.replay(hand.deal, hand.game.rules, map(Move.parse, texts)))


def own_game(request: HttpRequest, game_id: UUID) -> Game:
    game = sql.find_game(game_id)
    if game is None or not is_visitor(request, game.player):
        raise Http404
    return game


def own_hand(request: HttpRequest, game_id: UUID, number: int | None = None) -> Hand:
    """The current hand or an earlier one. Today's deal stores its later hands in advance."""
    game = own_game(request, game_id)
    if number is not None and not 1 <= number <= game.hand_number:
        raise Http404
    if game.is_set_aside:
        raise IllegalError(
            "Your account has its own attempt today. This one opens when the day closes."
        )
    return sql.find_hand(game, number or game.hand_number)


def current_sitting(request: HttpRequest, game_id: UUID) -> Sitting:
    return sitting_at(own_hand(request, game_id))


def finished_hands(game: Game) -> QuerySet[Hand]:
    return game.hands.exclude(outcome="").order_by("number")


def latest_game(player: Player | None) -> Game | None:
    return _full_games(player).order_by("-started_at").first()


def game_to_resume(player: Player | None) -> Game | None:
    return _full_games(player).exclude(stage=Game.Stage.GAME_OVER).order_by("-played_at").first()


def _full_games(player: Player | None) -> QuerySet[Game]:
    return player.games.filter(kind=Game.Kind.GAME) if player else Game.objects.none()
