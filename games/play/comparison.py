"""A replayed deal's result, set beside the one it came from."""

from typing import NamedTuple

from engine.seats import Seat
from games.models import Hand


class Attempt(NamedTuple):
    who: str
    hand: Hand
    seat: Seat = Seat.YOU
    """The seat in `hand` that held the cards being compared."""

    @property
    def margin(self) -> int:
        return self.hand.margin if self.seat is Seat.YOU else -self.hand.margin


def comparison(hand: Hand) -> list[Attempt]:
    """This attempt, after the first one or the friend's if there is one."""
    game = hand.game
    if game.share:
        theirs = game.share.hand
        return [Attempt(sharer_name(theirs), theirs), Attempt("You", hand)]
    if game.source is None:
        return [Attempt("You", hand)]
    if game.source.deck == hand.deck:
        return [Attempt("The first time", game.source), Attempt("This time", hand)]
    return [Attempt("Loretta, with these cards", game.source, Seat.LORETTA), Attempt("You", hand)]


def sharer_name(hand: Hand) -> str:
    user = hand.game.player.user
    return user.username if user else "A friend"
